#include "core/editing/raster.hpp"

#include <cmath>
#include <map>
#include <utility>

#include "core/life/pattern_builder.hpp"

namespace lifescope::raster {
namespace {

/// How many cells of row `y` of a box lie to the left of the ellipse in it.
Coord insetOf(Coord y, Coord width, Coord height) {
  const Coord fromMiddle = std::abs(2 * y + 1 - height);  // in half cells
  if (fromMiddle <= 1) return 0;
  // Half a cell less of diameter keeps the smallest circles from being squares.
  const double rise = static_cast<double>(fromMiddle) / (static_cast<double>(height) - 0.5);
  const double reach = (static_cast<double>(width) - 0.5) * std::sqrt(1 - rise * rise);
  const auto inset = static_cast<Coord>(std::ceil((static_cast<double>(width - 1) - reach) / 2));
  return std::clamp<Coord>(inset, 0, (width - 1) / 2);
}

void addRun(PatternBuilder& cells, Coord y, Coord left, Coord right) {
  const Rect run = Rect{left, y, right, y + 1}.intersected(kUniverse);
  if (!run.empty()) cells.setRun(run.topLeft(), run.width());
}

void sweep(PatternBuilder& cells, const Path& path, Coord brush) {
  std::vector<Coord> insets;
  insets.reserve(brush);
  for (Coord row = 0; row < brush; ++row) insets.push_back(insetOf(row, brush, brush));
  // The path never turns back, so the brush covers one run of each row.
  const auto [top, bottom] = std::minmax(path.front().y, path.back().y);
  std::vector<std::pair<Coord, Coord>> runs(bottom - top + brush, {kCoordLimit, -kCoordLimit});
  for (const Point point : path) {
    const Coord left = point.x - brush / 2;
    for (Coord row = 0; row < brush; ++row) {
      auto& [from, to] = runs[point.y - top + row];
      from = std::min(from, left + insets[row]);
      to = std::max(to, left + brush - insets[row]);
    }
  }
  Coord y = top - brush / 2;
  for (const auto& [from, to] : runs) addRun(cells, y++, from, to);
}

}  // namespace

Path line(Point from, Point to) {
  const Point way = to - from;
  const Coord steps = std::max(std::abs(way.x), std::abs(way.y));
  Path path{from};
  for (Coord step = 1; step <= steps; ++step) {
    const auto along = [&](Coord distance) {
      return std::llround(static_cast<double>(distance * step) / static_cast<double>(steps));
    };
    path.push_back(from + Point{along(way.x), along(way.y)});
  }
  return path;
}

std::vector<Path> rectangleEdge(const Rect& box) {
  const Point last{box.right - 1, box.bottom - 1};
  return {line(box.topLeft(), {last.x, box.top}), line(box.topLeft(), {box.left, last.y}),
          line(last, {last.x, box.top}), line(last, {box.left, last.y})};
}

std::vector<Path> ellipseEdge(const Rect& box) {
  std::vector<Path> arcs(4);
  Coord above = (box.width() + 1) / 2;
  for (Coord y = 0; y < (box.height() + 1) / 2; ++y) {
    const Coord inset = insetOf(y, box.width(), box.height());
    for (Coord x = std::max(inset, above - 1); x >= inset; --x) {
      for (int arc = 0; arc < 4; ++arc) {
        arcs[arc].push_back({arc % 2 == 0 ? box.left + x : box.right - 1 - x,
                             arc / 2 == 0 ? box.top + y : box.bottom - 1 - y});
      }
    }
    above = inset;
  }
  return arcs;
}

Pattern swept(std::span<const Path> paths, Coord brush) {
  PatternBuilder cells;
  for (const Path& path : paths) sweep(cells, path, brush);
  return std::move(cells).build();
}

Pattern filledEllipse(const Rect& box) {
  PatternBuilder cells;
  for (Coord y = 0; y < box.height(); ++y) {
    const Coord inset = insetOf(y, box.width(), box.height());
    addRun(cells, box.top + y, box.left + inset, box.right - inset);
  }
  return std::move(cells).build();
}

Pattern filledPolygon(std::span<const Point> corners) {
  PatternBuilder cells;
  // For each row, where the outline passes to the row below (+1) or comes up from it (-1).
  std::map<Coord, std::vector<std::pair<Coord, int>>> crossings;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Path side = line(corners[index], corners[(index + 1) % corners.size()]);
    Point last = side.front();
    for (const Point point : side) {
      addRun(cells, point.y, point.x, point.x + 1);
      if (point.y > last.y) crossings[last.y].emplace_back(last.x, 1);
      if (point.y < last.y) crossings[point.y].emplace_back(point.x, -1);
      last = point;
    }
  }
  for (auto& [y, row] : crossings) {
    std::ranges::sort(row);
    int winding = 0;
    for (std::size_t index = 0; index + 1 < row.size(); ++index) {
      winding += row[index].second;
      if (winding != 0) addRun(cells, y, row[index].first, row[index + 1].first);
    }
  }
  return std::move(cells).build();
}

}  // namespace lifescope::raster
