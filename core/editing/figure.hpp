#pragma once

#include <span>

#include "core/editing/symmetry.hpp"

namespace lifescope {

/// The smallest rectangle that holds both cells.
Rect boxOf(Point a, Point b);

/// What one movement of a drawing tool covers. It may be of any size.
struct Figure {
  enum class Shape { Line, Rectangle, Ellipse };

  Shape shape = Shape::Line;
  Point from;
  Point to;
  Coord brush = 1;  ///< The diameter, in cells.
  bool filled = false;
  Symmetry symmetry{};
  int level = 0;  ///< That of the Viewport in which it is drawn.
  bool hexagonal = false;

  /// Exact while that is affordable. Beyond 64 cells a pixel or 131,072 cells across, an outline
  /// is a dab of the brush in each pixel. Beyond 8,192, a filled ellipse has a stepped edge.
  Pattern cells() const;
  /// Every whole pixel that it touches: quick to make, and what an eraser clears.
  Pattern pixels() const;
};

/// What a loop through these cells encloses. Beyond 8,192 cells across it has a stepped edge.
Pattern lassoOf(std::span<const Point> loop);

}  // namespace lifescope
