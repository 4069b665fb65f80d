#include "core/rules/circuits/wide_counting.hpp"

#include <algorithm>

namespace lifescope {

WideCounting::WideCounting(const Rule& rule)
    : birth(rule.wide.value().birth), survival(rule.wide.value().survival) {
  for (int dy = -rule.range() - 1; dy <= rule.range(); ++dy) {
    const int now = rule.halfWidth(dy);
    const int before = rule.halfWidth(dy + 1);
    if (now >= 0) whole.push_back({dy, -now, now + 1});
    if (now == before) continue;
    const auto [narrow, broad] = std::minmax(now, before);
    const int sign = now > before ? 1 : -1;
    if (narrow < 0) {
      change.push_back({dy, -broad, broad + 1, sign});
    } else {
      change.push_back({dy, -broad, -narrow, sign});
      change.push_back({dy, narrow + 1, broad + 1, sign});
    }
  }
  if (rule.wide->notation == WideRule::Notation::WithCentre) return;
  for (WideRule::Interval& interval : survival) interval = {interval.low + 1, interval.high + 1};
}

}  // namespace lifescope
