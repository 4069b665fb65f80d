#pragma once

#include <unordered_map>

#include "core/life/grid.hpp"
#include "core/life/tile.hpp"

namespace lifescope::packed {

using TileMap = std::unordered_map<Point, Tile, PointHash>;

/// Given all the tiles along a grid's edges, empty outside it, adds the copies of their cells that
/// the grid's seams show up to `depth` cells beyond the edges. The cost follows the live cells.
void addGhosts(TileMap& tiles, const Grid& grid, Coord depth);

}  // namespace lifescope::packed
