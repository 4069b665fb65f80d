#include "core/engines/packed/ghosts.hpp"

#include <bit>
#include <vector>

namespace lifescope::packed {

void addGhosts(TileMap& tiles, const Grid& grid, Coord depth) {
  std::vector<std::pair<Point, State>> ghosts;
  for (const Seam& seam : grid.seams(depth)) {
    const Point last = seam.source({seam.cells.right - 1, seam.cells.bottom - 1});
    const Rect mirrored = Rect::at(seam.origin, 1, 1).united(Rect::at(last, 1, 1));
    for (const auto& [position, tile] : tiles) {
      const Point corner = position * kTileSide;
      const Rect part = mirrored.intersected(cellsOfTile(position)).translated(Point{} - corner);
      if (part.empty()) continue;
      const Bitmap rows = tile.occupied();
      for (Coord y = part.top; y < part.bottom; ++y) {
        for (Word row = rows[y] & bitRange(part.left, part.right); row != 0; row &= row - 1) {
          const int x = std::countr_zero(row);
          ghosts.emplace_back(seam.image(corner + Point{x, y}), tile.state(x, static_cast<int>(y)));
        }
      }
    }
  }
  for (const auto& [cell, state] : ghosts) {
    tiles[tileOf(cell)].fill(static_cast<int>(cell.y & (kTileSide - 1)),
                             Word{1} << (cell.x & (kTileSide - 1)), state);
  }
}

}  // namespace lifescope::packed
