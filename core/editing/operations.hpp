#pragma once

#include "core/editing/clip.hpp"
#include "core/editing/sheet.hpp"
#include "core/editing/symmetry.hpp"

/// The editor's operations. Those on the selection throw Error if there is none, and those that
/// move its cells throw Error rather than push any off the grid.
namespace lifescope::editing {

struct Fill {
  double density = 0.5;
  std::uint64_t seed = 1;
  Symmetry::Kind symmetry = Symmetry::Kind::None;
};

/// The selected cells or, with no selection, all of them.
Clip copied(const Sheet& sheet);

/// Stops short at the edge of the grid. With `leaveCopy`, the cells also stay where they were.
Sheet moved(const Sheet& sheet, Point offset, bool leaveCopy = false);
Sheet turned(const Sheet& sheet, Orientation orientation);
/// The selected cells make one generation by themselves. The board's generation stays.
Sheet advanced(const Sheet& sheet, const Progress& progress = {});
Sheet inverted(const Sheet& sheet);
Sheet clearedInside(const Sheet& sheet);
Sheet clearedOutside(const Sheet& sheet);
/// To the bounding box of its cells.
Sheet shrunk(const Sheet& sheet);
/// As much of `cells` as the symmetry leaves free within `mask`, and its images.
Pattern symmetrised(const Pattern& cells, const Pattern& mask, Symmetry::Kind kind);
/// The same seed gives the same cells wherever the selection is. With a symmetry, the part of the
/// selection that has it is filled, and the rest cleared.
Sheet filledAtRandom(const Sheet& sheet, const Fill& fill, const Progress& progress = {});

/// The clip becomes the selection. Cells that the grid or the rule has no room for are left out.
Sheet pasted(const Sheet& sheet, const Clip& clip, PasteMode mode);
/// Cells outside the new grid are dropped, and so are states that mean nothing under the new rule.
Sheet withLaws(const Sheet& sheet, const Laws& laws);

}  // namespace lifescope::editing
