#pragma once

#include <string>
#include <vector>

#include "lifescope/life/board.hpp"

namespace lifescope {

/// The grid with each finite side made long enough for `cells`. Throws Error if none can be.
Grid enlargedToHold(const Grid& grid, const Rect& cells);

/// What becomes of a board's laws when another board's live cells are added to it.
struct MergePlan {
  Laws laws;
  std::vector<std::string> notices;
};

/// The rule stays. Each finite side of the grid grows to the other grid's, and further if the
/// other's cells need it, so that none is lost.
MergePlan planMerge(const Laws& laws, const Board& other);

}  // namespace lifescope
