#include "lifescope/engines/packed/ghosts.hpp"

#include <bit>
#include <vector>

namespace lifescope::packed {

void addGhosts(TileMap& tiles, const Grid& grid, Coord depth) {
  std::vector<Point> ghosts;
  for (const Seam& seam : grid.seams(depth)) {
    const Point last = seam.source({seam.cells.right - 1, seam.cells.bottom - 1});
    const Rect mirrored = Rect::at(seam.origin, 1, 1).united(Rect::at(last, 1, 1));
    for (const auto& [position, rows] : tiles) {
      const Point corner = position * kTileSide;
      const Rect part = mirrored.intersected(cellsOfTile(position)).translated(Point{} - corner);
      for (Coord y = part.top; y < part.bottom; ++y) {
        for (Word row = rows[y] & bitRange(part.left, part.right); row != 0; row &= row - 1) {
          ghosts.push_back(seam.image(corner + Point{std::countr_zero(row), y}));
        }
      }
    }
  }
  for (const Point cell : ghosts) {
    tiles[tileOf(cell)][cell.y & (kTileSide - 1)] |= Word{1} << (cell.x & (kTileSide - 1));
  }
}

}  // namespace lifescope::packed
