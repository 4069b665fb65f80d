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

}  // namespace lifescope::lab
