#pragma once

#include <array>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/life/pattern.hpp"

namespace lifescope {

/// Gathers whole tiles, in any order and each position at most once, into a Pattern.
class TileCollector {
 public:
  void add(Point position, Tile tile) { add(position, quadtree::makeLeaf(std::move(tile))); }
  void add(Point position, quadtree::NodePtr leaf);
  Pattern build() &&;

  struct PlacedLeaf {
    Point position;
    quadtree::NodePtr leaf;
  };

 private:
  std::vector<PlacedLeaf> leaves_;
};

/// Gathers cells and runs of cells, in any order, into a Pattern.
class PatternBuilder {
 public:
  /// Those of a solid square of side 131,072.
  static constexpr std::size_t kMostTiles = std::size_t{1} << 22;

  struct Limits {
    std::size_t tiles = kMostTiles;
    /// Those that a run is the first to reach, and crosses whole. A few bytes can ask for any
    /// number.
    std::size_t crossedTiles = kMostTiles;
  };

  PatternBuilder() = default;
  explicit PatternBuilder(const Limits& limits) : limits_(limits) {}

  /// These throw Error for a cell outside the universe, or past a limit.
  void set(Point cell, State state = 1) { setRun(cell, 1, state); }
  void setRun(Point start, Coord length, State state = 1);
  /// Gives the state to the cells that `columns` selects of the tile's row in which `cell` lies.
  void setWord(Point cell, Word columns, State state = 1);

  Pattern build() &&;

 private:
  Tile& tileAt(Point position);

  Limits limits_;
  std::size_t crossedTiles_ = 0;
  std::unordered_map<Point, Tile, PointHash> tiles_;
  // The tile last used in each of so many columns. Files go row by row, so it is mostly the one.
  std::array<std::pair<Point, Tile*>, 1024> recent_{};
};

}  // namespace lifescope
