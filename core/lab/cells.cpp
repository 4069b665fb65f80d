#include "core/lab/cells.hpp"

#include "core/life/pattern_builder.hpp"

namespace lifescope::lab {

Cells::Cells(Size shape, const Pattern& pattern) : Cells(shape) {
  const Rect area = Rect::centred(size.columns, size.rows);
  pattern.clipped(area)
      .translated(Point{} - area.topLeft())
      .forEachTile([&](Point position, const Tile& tile) {
        const Bitmap& rows = tile.plane(0);
        for (Coord y = 0; y < kTileSide; ++y) {
          for (Coord half = 0; half < 2; ++half) {
            if (const auto word = static_cast<std::uint32_t>(rows[y] >> (32 * half)); word != 0)
              words[(position.y * kTileSide + y) * pitch() + 2 * position.x + half] = word;
          }
        }
      });
}

Pattern Cells::pattern() const {
  PatternBuilder builder;
  for (Coord y = 0; y < size.rows; ++y) {
    for (Coord x = 0; x < pitch(); ++x) {
      if (const Word word = words[y * pitch() + x]; word != 0)
        builder.setWord({32 * x, y}, word << (x % 2 * 32));
    }
  }
  return std::move(builder).build().translated(Rect::centred(size.columns, size.rows).topLeft());
}

bool Cells::aliveNear(Point cell, bool wraps) const {
  const Point within{(cell.x + size.columns) % size.columns, (cell.y + size.rows) % size.rows};
  return (wraps || within == cell) && alive(within);
}

Cells3x3 Cells::around(Point cell, bool wraps) const {
  Cells3x3 square = 0;
  for (int index = 0; index < 9; ++index)
    square = square << 1 | Cells3x3{aliveNear(cell + Point{index % 3 - 1, index / 3 - 1}, wraps)};
  return square;
}

Population Cells::count() const {
  Population total = 0;
  for (const std::uint32_t word : words) total += std::popcount(word);
  return total;
}

Cells Cells::grown(Coord by, bool wraps) const {
  Cells result(size.grown(by));
  result.forEachPlace([&](Point cell) {
    const Point from = cell - Point{by, by};
    const bool inside = from.x >= 0 && from.y >= 0 && from.x < size.columns && from.y < size.rows;
    if (inside ? alive(from) : aliveNear(from, wraps)) result.set(cell);
  });
  return result;
}

}  // namespace lifescope::lab
