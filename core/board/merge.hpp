#pragma once

#include <string>
#include <vector>

#include "core/board/board.hpp"

namespace lifescope {

/// The grid with each finite side made long enough for `cells`. Throws Error if none can be.
Grid enlargedToHold(const Grid& grid, const Rect& cells);

/// What becomes of a board when another board's cells are added to it.
struct MergePlan {
  Laws laws;
  Pattern added;  ///< In the states of the board's rule.
  std::vector<std::string> notices;
};

/// The rule stays. Each finite side of the grid grows to the other grid's, and further if the
/// other's cells need it, so that none is lost.
MergePlan planMerge(const Laws& laws, const Board& other);

}  // namespace lifescope
