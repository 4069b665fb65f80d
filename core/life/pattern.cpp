// Looking into a Pattern. pattern_algebra.cpp makes new patterns from old ones.

#include "core/life/pattern.hpp"

#include <utility>
#include <vector>

namespace lifescope {
namespace {

using quadtree::Node;
using quadtree::NodePtr;

void visitTiles(const Node& node, Point corner, const Rect& area,
                const Pattern::TileVisitor& visit) {
  if (!node.bounds.translated(corner).intersects(area)) return;
  if (node.isLeaf()) {
    visit(tileOf(corner), node.tile());
    return;
  }
  for (int index = 0; index < 4; ++index) {
    if (const NodePtr& child = node.quadrants()[index]) {
      visitTiles(*child, corner + quadtree::quadrantOffset(index, node.level), area, visit);
    }
  }
}

/// Nodes of one level that stand side by side, from the left, each with its top left cell.
using Strip = std::vector<std::pair<const Node*, Point>>;

void visitStrip(const Strip& strip, const Pattern::TileVisitor& visit) {
  if (strip.empty()) return;
  if (strip.front().first->isLeaf()) {
    for (const auto& [leaf, corner] : strip) visit(tileOf(corner), leaf->tile());
    return;
  }
  for (const int firstQuadrant : {0, 2}) {
    Strip half;
    for (const auto& [node, corner] : strip) {
      for (const int index : {firstQuadrant, firstQuadrant + 1}) {
        if (const NodePtr& child = node->quadrants()[index]) {
          half.emplace_back(child.get(), corner + quadtree::quadrantOffset(index, node->level));
        }
      }
    }
    visitStrip(half, visit);
  }
}

}  // namespace

Pattern::Pattern(NodePtr root) : root_(quadtree::tightened(std::move(root))) {}

Rect Pattern::bounds() const {
  return root_ ? root_->bounds.translated(quadtree::centredCorner(root_->level)) : Rect{};
}

State Pattern::state(Point cell) const {
  return tileAt(tileOf(cell))
      .state(static_cast<int>(cell.x & (kTileSide - 1)),
             static_cast<int>(cell.y & (kTileSide - 1)));
}

const Tile& Pattern::tileAt(Point position) const {
  if (!bounds().blocks(kTileLevel).contains(position)) return quadtree::tileOf(nullptr);
  const Point path = position * kTileSide - quadtree::centredCorner(root_->level);
  const NodePtr* node = &root_;
  while (*node && !(*node)->isLeaf()) {
    const int bit = (*node)->level - 1;
    node = &(*node)->quadrants()[((path.x >> bit) & 1) + 2 * ((path.y >> bit) & 1)];
  }
  return quadtree::tileOf(*node);
}

void Pattern::forEachTile(const TileVisitor& visit, const Rect& area) const {
  if (root_) visitTiles(*root_, quadtree::centredCorner(root_->level), area, visit);
}

void Pattern::forEachTileInReadingOrder(const TileVisitor& visit) const {
  if (root_) visitStrip({{root_.get(), quadtree::centredCorner(root_->level)}}, visit);
}

}  // namespace lifescope
