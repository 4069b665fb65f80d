#include "core/analysis/names.hpp"

#include "core/analysis/identity.hpp"
#include "core/library/classics.hpp"

namespace lifescope::analysis {

Names::Names(const Rule& rule) {
  constexpr Generation kLongestPeriod = 64;
  for (const auto& [category, file] : library::classics()) {
    if (file.board.laws.rule != rule.withHistory(false)) continue;
    const Identity identity = identify(file.board, {}, kLongestPeriod);
    if (identity.kind != Kind::Unknown && identity.from == identity.start)
      names_.emplace(identity.apgcode, file.notes.name);
  }
}

std::string Names::of(const std::string& apgcode) const {
  const auto found = names_.find(apgcode);
  return found != names_.end() ? found->second : "";
}

}  // namespace lifescope::analysis
