#pragma once

#include <string>

#include "core/analysis/cells.hpp"
#include "core/life/drift.hpp"
#include "core/rules/rule.hpp"

namespace lifescope::analysis {

/// Finds Catagolue's name for an object: the shortest spelling, and then the first in order, of any
/// of its phases in any orientation.
class ApgcodeSearch {
 public:
  /// There are codes for two states, and only where turning a pattern changes nothing.
  static bool covers(const Rule& rule);

  void addPhase(const Pattern& phase);
  /// "xq4_153", or as in "ov_p30" for one that is too large to spell.
  std::string code(const Drift& drift) const;

 private:
  std::string best_;
  Population population_ = 0;
};

}  // namespace lifescope::analysis
