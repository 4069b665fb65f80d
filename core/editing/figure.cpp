#include "core/editing/figure.hpp"

#include <vector>

#include "core/editing/raster.hpp"

namespace lifescope {
namespace {

constexpr int kFarthestExactLevel = 6;
constexpr Coord kLongestOutline = Coord{1} << 17;
constexpr Coord kWidestArea = Coord{1} << 13;

/// The lowest level at which the box is no more than `most` squares across.
int grainOf(const Rect& box, Coord most) {
  int level = 0;
  while (std::max(box.width(), box.height()) >> level > most) ++level;
  return level;
}

Point squareOf(Point cell, int level) {
  return {cell.x >> level, cell.y >> level};
}

/// In squares of side 2^grain.
std::vector<raster::Path> outlineOf(const Figure& figure, int grain) {
  const Point from = squareOf(figure.from, grain);
  const Point to = squareOf(figure.to, grain);
  if (figure.shape == Figure::Shape::Line) return {raster::line(from, to)};
  return figure.shape == Figure::Shape::Rectangle ? raster::rectangleEdge(boxOf(from, to))
                                                  : raster::ellipseEdge(boxOf(from, to));
}

/// Hexagons do not touch to the north-east and the south-west, so such a step needs one between.
std::vector<raster::Path> joinedOutlineOf(const Figure& figure, int grain) {
  std::vector<raster::Path> paths = outlineOf(figure, grain);
  if (!figure.hexagonal) return paths;
  for (raster::Path& path : paths) {
    raster::Path joined;
    for (const Point cell : path) {
      const Point step = joined.empty() ? Point{} : cell - joined.back();
      if (step.x * step.y == -1) joined.push_back({cell.x, joined.back().y});
      joined.push_back(cell);
    }
    path = std::move(joined);
  }
  return paths;
}

bool isArea(const Figure& figure) {
  return figure.filled && figure.shape != Figure::Shape::Line;
}

Pattern areaOf(const Figure& figure, int lowestGrain) {
  const Rect box = boxOf(figure.from, figure.to);
  if (figure.shape == Figure::Shape::Rectangle) return Pattern::filled(box);
  const int grain = std::max(lowestGrain, grainOf(box, kWidestArea));
  return magnified(raster::filledEllipse(box.blocks(grain)), grain);
}

}  // namespace

Rect boxOf(Point a, Point b) {
  return Rect::at(a, 1, 1).united(Rect::at(b, 1, 1));
}

Pattern Figure::cells() const {
  if (isArea(*this)) return symmetry.completed(areaOf(*this, 0));
  const Rect box = boxOf(from, to);
  if (level <= kFarthestExactLevel && grainOf(box, kLongestOutline) == 0) {
    return symmetry.completed(raster::swept(joinedOutlineOf(*this, 0), brush));
  }
  const int grain = std::max(level, grainOf(box, kWidestArea));
  const Coord side = Coord{1} << grain;
  std::vector<raster::Path> dabs;
  for (const raster::Path& path : outlineOf(*this, grain)) {
    for (const Point square : path) dabs.push_back({square * side + Point{side / 2, side / 2}});
  }
  return symmetry.completed(raster::swept(dabs, brush));
}

Pattern Figure::pixels() const {
  if (isArea(*this)) return symmetry.completed(areaOf(*this, level));
  const int grain = std::max(level, grainOf(boxOf(from, to), kWidestArea));
  const Pattern squares =
      raster::swept(joinedOutlineOf(*this, grain), std::max<Coord>(1, brush >> grain));
  return symmetry.completed(magnified(squares, grain));
}

Pattern lassoOf(std::span<const Point> loop) {
  Rect box;
  for (const Point cell : loop) box = box.united(Rect::at(cell, 1, 1));
  const int grain = grainOf(box, kWidestArea);
  std::vector<Point> corners;
  corners.reserve(loop.size());
  for (const Point cell : loop) corners.push_back(squareOf(cell, grain));
  return magnified(raster::filledPolygon(corners), grain);
}

}  // namespace lifescope
