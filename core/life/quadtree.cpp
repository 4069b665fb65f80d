#include "core/life/quadtree.hpp"

#include <utility>

namespace lifescope::quadtree {
namespace {

struct Leaf : Node {
  explicit Leaf(Tile states) : cells(std::move(states)) {}
  Tile cells;
};

struct Branch : Node {
  explicit Branch(Quadrants parts) : children(std::move(parts)) {}
  Quadrants children;
};

constexpr int opposite(int quadrant) {
  return 3 - quadrant;
}

}  // namespace

const Tile& Node::tile() const {
  return static_cast<const Leaf*>(this)->cells;
}

const Quadrants& Node::quadrants() const {
  return static_cast<const Branch*>(this)->children;
}

NodePtr makeLeaf(Tile tile) {
  const Bitmap occupied = tile.occupied();
  const Rect bounds = boundsOf(occupied);
  if (bounds.empty()) return nullptr;
  auto leaf = std::make_shared<Leaf>(std::move(tile));
  leaf->population = countCells(occupied);
  leaf->tileCount = 1;
  leaf->bounds = bounds;
  leaf->level = kTileLevel;
  leaf->highestState = leaf->cells.highestState();
  return leaf;
}

NodePtr makeBranch(Quadrants quadrants) {
  if (quadrants == Quadrants{}) return nullptr;
  auto branch = std::make_shared<Branch>(std::move(quadrants));
  for (int index = 0; index < 4; ++index) {
    const NodePtr& child = branch->children[index];
    if (!child) continue;
    branch->level = child->level + 1;
    branch->population += child->population;
    branch->highestState = std::max(branch->highestState, child->highestState);
    branch->tileCount += child->tileCount;
    branch->bounds =
        branch->bounds.united(child->bounds.translated(quadrantOffset(index, branch->level)));
  }
  return branch;
}

const Quadrants& quadrantsOf(const NodePtr& node) {
  static const Quadrants kEmpty;
  return node ? node->quadrants() : kEmpty;
}

const Tile& tileOf(const NodePtr& node) {
  static const Tile kEmpty;
  return node ? node->tile() : kEmpty;
}

int levelHolding(const Rect& area) {
  int level = kLowestRootLevel;
  while (!Rect::centred(Coord{1} << level, Coord{1} << level).contains(area)) ++level;
  return level;
}

NodePtr expanded(NodePtr branch, int level) {
  while (branch && branch->level < level) {
    Quadrants outer;
    for (int index = 0; index < 4; ++index) {
      Quadrants inner;
      inner[opposite(index)] = branch->quadrants()[index];
      outer[index] = makeBranch(std::move(inner));
    }
    branch = makeBranch(std::move(outer));
  }
  return branch;
}

NodePtr tightened(NodePtr branch) {
  while (branch && branch->level > kLowestRootLevel) {
    const Coord quarter = Coord{1} << (branch->level - 2);
    if (!Rect::at({quarter, quarter}, 2 * quarter, 2 * quarter).contains(branch->bounds)) break;
    Quadrants centre;
    for (int index = 0; index < 4; ++index) {
      centre[index] = quadrantsOf(branch->quadrants()[index])[opposite(index)];
    }
    branch = makeBranch(std::move(centre));
  }
  return branch;
}

}  // namespace lifescope::quadtree
