#pragma once

#include "core/board/board.hpp"
#include "core/life/progress.hpp"
#include "core/life/transform.hpp"

namespace lifescope {

/// Whether the mask is a solid rectangle.
bool isRectangle(const Pattern& mask);

/// Cells that are apart from any board, with the area that they were cut from.
struct Clip {
  Pattern cells;
  Pattern mask;  ///< It covers every one of the cells.

  /// With the cells' bounding box for a mask.
  static Clip of(const Pattern& cells) { return {cells, Pattern::filled(cells.bounds())}; }

  /// These throw Error if it would leave the universe.
  Clip translated(Point offset) const {
    return {cells.translated(offset), mask.translated(offset)};
  }
  /// About the middle of the mask.
  Clip turned(Orientation orientation) const;
  /// One generation on from `generation`, with nothing around it. The mask grows to hold the cells.
  Clip advanced(const Laws& laws, Generation generation, const Progress& progress = {}) const;
};

}  // namespace lifescope
