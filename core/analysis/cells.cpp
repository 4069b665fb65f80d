#include "core/analysis/cells.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "core/life/pattern_builder.hpp"

namespace lifescope::analysis {
namespace {

constexpr int kUnreached = -1;
using Labels = std::unordered_map<Point, int, PointHash>;

void flood(Labels& labels, Point from, int label, Coord reach) {
  labels.at(from) = label;
  for (std::vector waiting{from}; !waiting.empty();) {
    const Rect near = Rect::at(waiting.back(), 1, 1).grown(reach);
    waiting.pop_back();
    for (Coord y = near.top; y < near.bottom; ++y) {
      for (Coord x = near.left; x < near.right; ++x) {
        const auto found = labels.find({x, y});
        if (found == labels.end() || found->second != kUnreached) continue;
        found->second = label;
        waiting.push_back({x, y});
      }
    }
  }
}

}  // namespace

Cells cellsOf(const Pattern& pattern) {
  Cells cells;
  pattern.forEachTile([&](Point position, const Tile& tile) {
    const Bitmap occupied = tile.occupied();
    const Point corner = position * kTileSide;
    for (int y = 0; y < kTileSide; ++y) {
      for (Word row = occupied[y]; row != 0; row &= row - 1) {
        const int x = std::countr_zero(row);
        cells.push_back({corner.y + y, corner.x + x, tile.state(x, y)});
      }
    }
  });
  std::ranges::sort(cells);
  return cells;
}

Pattern patternOf(const Cells& cells) {
  PatternBuilder builder;
  for (const Cell& cell : cells) builder.set(cell.place(), cell.state);
  return std::move(builder).build();
}

Cells translated(Cells cells, Point offset) {
  for (Cell& cell : cells) cell = {cell.y + offset.y, cell.x + offset.x, cell.state};
  return cells;
}

Rect boundsOf(const Cells& cells) {
  Rect bounds;
  for (const Cell& cell : cells) bounds = bounds.united(Rect::at(cell.place(), 1, 1));
  return bounds;
}

std::vector<Cells> groupsOf(const Cells& cells, const Cells& area, Coord reach) {
  // A long reach is measured in squares of about its length, so that it costs no more.
  const int level = reach <= 2 ? 0 : static_cast<int>(std::bit_width(static_cast<Word>(reach - 1)));
  const auto squareOf = [level](const Cell& cell) {
    return Point{cell.x >> level, cell.y >> level};
  };
  Labels labels;
  for (const Cell& cell : area) labels.emplace(squareOf(cell), kUnreached);
  std::vector<Cells> groups;
  for (const Cell& cell : cells) {
    if (labels.at(squareOf(cell)) == kUnreached) {
      flood(labels, squareOf(cell), static_cast<int>(groups.size()), level == 0 ? reach : 1);
      groups.emplace_back();
    }
    groups[labels.at(squareOf(cell))].push_back(cell);
  }
  return groups;
}

}  // namespace lifescope::analysis
