#pragma once

#include <span>
#include <vector>

#include "core/life/pattern.hpp"

/// Outlines and areas as cells. Each costs what it covers, so callers keep the sizes modest.
namespace lifescope::raster {

/// Touching cells, along which neither x nor y ever turns back.
using Path = std::vector<Point>;

Path line(Point from, Point to);
/// The edge of the box, or of the ellipse in it.
std::vector<Path> rectangleEdge(const Rect& box);
std::vector<Path> ellipseEdge(const Rect& box);

/// What a round brush of that diameter covers along the paths.
Pattern swept(std::span<const Path> paths, Coord brush);
Pattern filledEllipse(const Rect& box);
/// The corners' outline and all that it winds around.
Pattern filledPolygon(std::span<const Point> corners);

}  // namespace lifescope::raster
