#pragma once

#include <array>
#include <memory>

#include "core/life/numbers.hpp"
#include "core/life/tile.hpp"

/// The shared, immutable nodes behind Pattern.
namespace lifescope::quadtree {

struct Node;
/// Null stands for an empty square of any size, so no node is ever empty.
using NodePtr = std::shared_ptr<const Node>;
/// North-west, north-east, south-west, south-east.
using Quadrants = std::array<NodePtr, 4>;

inline constexpr int kLowestRootLevel = kTileLevel + 1;
inline constexpr int kHighestLevel = kCoordLimitLog2 + 1;

/// A square of side 2^level: a tile at kTileLevel, and four quadrants above that.
struct Node {
  Population population = 0;
  Population tileCount = 0;  ///< A shared tile counts once for each place where it appears.
  Rect bounds;               ///< Relative to the node's top left.
  int level = 0;
  State highestState = 0;

  bool isLeaf() const { return level == kTileLevel; }
  const Tile& tile() const;
  const Quadrants& quadrants() const;
};

NodePtr makeLeaf(Tile tile);
NodePtr makeBranch(Quadrants quadrants);

/// The quadrants of a branch, or of an empty square.
const Quadrants& quadrantsOf(const NodePtr& node);
/// The tile of a leaf, or of an empty square.
const Tile& tileOf(const NodePtr& node);

/// The top left of quadrant `index`, relative to that of its parent at `level`.
constexpr Point quadrantOffset(int index, int level) {
  return Point{index & 1, index >> 1} * (Coord{1} << (level - 1));
}
/// The top left of a node at `level` that is centred on the origin.
constexpr Point centredCorner(int level) {
  return Point{-1, -1} * (Coord{1} << (level - 1));
}

/// The level of the smallest centred branch that covers `area`, which must be in the universe.
int levelHolding(const Rect& area);
/// The branch surrounded with empty space until it has `level`, keeping its centre.
NodePtr expanded(NodePtr branch, int level);
/// The smallest branch with the same centre and the same cells.
NodePtr tightened(NodePtr branch);

}  // namespace lifescope::quadtree
