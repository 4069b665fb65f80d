#include "core/rules/circuits/wide_counting.hpp"

#include <algorithm>

namespace lifescope {

WideCounting::WideCounting(const WideCounts& counts)
    : birth(counts.birth), survival(counts.survival) {
  for (int dy = -counts.range - 1; dy <= counts.range; ++dy) {
    const int now = counts.halfWidth(dy);
    const int before = counts.halfWidth(dy + 1);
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
  if (counts.countsCentre) return;
  for (WideCounts::Interval& interval : survival) interval = {interval.low + 1, interval.high + 1};
}

}  // namespace lifescope
