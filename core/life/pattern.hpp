#pragma once

#include <functional>

#include "core/life/quadtree.hpp"

namespace lifescope {

/// Cells and their states, as an immutable value. Copies share their nodes, so a copy is free and
/// may be read from any thread, and an edit costs what it touches.
class Pattern {
 public:
  using TileVisitor = std::function<void(Point position, const Tile& tile)>;

  Pattern() = default;
  /// From a branch that is centred on the origin.
  explicit Pattern(quadtree::NodePtr root);

  /// Every cell of `area` in state 1.
  static Pattern filled(const Rect& area);

  bool empty() const { return root_ == nullptr; }
  /// The number of cells that are not in state 0.
  Population population() const { return root_ ? root_->population : 0; }
  Population tileCount() const { return root_ ? root_->tileCount : 0; }
  State highestState() const { return root_ ? root_->highestState : 0; }
  Rect bounds() const;

  State state(Point cell) const;
  const Tile& tileAt(Point position) const;
  /// Visits the tiles whose cells' bounding box meets `area`.
  void forEachTile(const TileVisitor& visit, const Rect& area = kUniverse) const;
  /// Visits the tiles row by row from the top, each row from the left.
  void forEachTileInReadingOrder(const TileVisitor& visit) const;

  /// Throws Error if a cell would leave the universe.
  Pattern translated(Point offset) const;
  Pattern clipped(const Rect& area) const;
  /// This pattern with the live cells of `other` laid over it.
  Pattern united(const Pattern& other) const;
  /// This pattern without the cells that are alive in `other`.
  Pattern without(const Pattern& other) const;
  /// This pattern where `mask` is alive.
  Pattern within(const Pattern& mask) const;

  const quadtree::NodePtr& root() const { return root_; }

  friend bool operator==(const Pattern& a, const Pattern& b);

 private:
  quadtree::NodePtr root_;  // always tightened, so equal patterns have trees of equal shape
};

/// A change to some cells: those of `erased` die, and then those of `drawn` are set.
struct Edit {
  Pattern erased;
  Pattern drawn;

  /// The smallest edit that turns one pattern into the other. It costs what they do not share.
  static Edit between(const Pattern& from, const Pattern& to);

  Pattern appliedTo(const Pattern& pattern) const { return pattern.without(erased).united(drawn); }
  Edit clipped(const Rect& area) const { return {erased.clipped(area), drawn.clipped(area)}; }
};

}  // namespace lifescope
