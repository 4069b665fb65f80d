// Making patterns from patterns, and comparing them. A tree may name the same node 10^18 times,
// so every walk here remembers its results and none expands what is shared.

#include <map>
#include <set>
#include <utility>

#include "core/life/error.hpp"
#include "core/life/pattern.hpp"

namespace lifescope {
namespace {

using quadtree::levelHolding;
using quadtree::makeBranch;
using quadtree::makeLeaf;
using quadtree::Node;
using quadtree::NodePtr;
using quadtree::Quadrants;
using quadtree::quadrantsOf;

int levelOf(const Pattern& pattern) {
  return pattern.empty() ? quadtree::kLowestRootLevel : pattern.root()->level;
}

bool isSolid(const Node& node) {
  return node.population == Population{1} << (2 * node.level);
}

/// What the second of two patterns does to the first.
enum class Overlay {
  Replace,      ///< Its live cells take the place of those beneath.
  Erase,        ///< It kills the cells beneath its live ones.
  Keep,         ///< It kills all the others.
  EraseEquals,  ///< It kills the cells that are in the same state as its own.
};

class Combiner {
 public:
  explicit Combiner(Overlay overlay) : overlay_(overlay) {}

  Pattern combine(const Pattern& base, const Pattern& top) {
    const int level = std::max(levelOf(base), levelOf(top));
    return Pattern(
        combine(quadtree::expanded(base.root(), level), quadtree::expanded(top.root(), level)));
  }

 private:
  NodePtr combine(const NodePtr& base, const NodePtr& top) {
    if (!top) return overlay_ == Overlay::Keep ? nullptr : base;
    if (!base || base == top || (overlay_ != Overlay::EraseEquals && isSolid(*top))) {
      if (overlay_ == Overlay::Keep) return base;
      return overlay_ == Overlay::Replace ? top : nullptr;
    }
    const auto [entry, isNew] = known_.try_emplace({base.get(), top.get()});
    if (!isNew) return entry->second;
    if (base->isLeaf()) {
      Tile tile = combine(base->tile(), top->tile());
      return entry->second = tile == base->tile() ? base : makeLeaf(std::move(tile));
    }
    Quadrants parts;
    for (int index = 0; index < 4; ++index) {
      parts[index] = combine(base->quadrants()[index], top->quadrants()[index]);
    }
    return entry->second = parts == base->quadrants() ? base : makeBranch(std::move(parts));
  }

  Tile combine(Tile base, const Tile& top) const {
    overlay_ == Overlay::Replace ? base.overlay(top) : base.keep(keptOf(base, top));
    return base;
  }

  Bitmap keptOf(const Tile& base, const Tile& top) const {
    if (overlay_ == Overlay::EraseEquals) {
      Bitmap differing{};
      for (int plane = 0; plane < std::max(base.planeCount(), top.planeCount()); ++plane) {
        const Bitmap& mine = base.plane(plane);
        const Bitmap& theirs = top.plane(plane);
        for (int y = 0; y < kTileSide; ++y) differing[y] |= mine[y] ^ theirs[y];
      }
      return differing;
    }
    return overlay_ == Overlay::Keep ? top.occupied() : complementOf(top.occupied());
  }

  Overlay overlay_;
  std::map<std::pair<const Node*, const Node*>, NodePtr> known_;
};

/// Builds solid rectangles.
class Filler {
 public:
  /// The node at `level` in which `area`, relative to its top left, is filled.
  NodePtr fill(int level, const Rect& area) {
    const Coord side = Coord{1} << level;
    const Rect part = area.intersected({0, 0, side, side});
    if (part.empty()) return nullptr;
    const auto [entry, isNew] =
        known_.try_emplace({level, part.left, part.top, part.right, part.bottom});
    if (!isNew) return entry->second;
    if (level == kTileLevel) return entry->second = makeLeaf(Tile(maskOf(part, {})));
    Quadrants parts;
    for (int index = 0; index < 4; ++index) {
      parts[index] =
          fill(level - 1, part.translated(Point{} - quadtree::quadrantOffset(index, level)));
    }
    return entry->second = makeBranch(std::move(parts));
  }

 private:
  std::map<std::array<Coord, 5>, NodePtr> known_;
};

/// Cuts a node out of a block of four at any offset.
class Cutter {
 public:
  explicit Cutter(Point offset) : offset_(offset) {}

  /// The node at `level` whose top left is at the offset, modulo its side, within `block`.
  NodePtr cut(const Quadrants& block, int level) {
    const Coord within = (Coord{1} << level) - 1;
    if ((offset_.x & within) == 0 && (offset_.y & within) == 0) return block[0];
    if (block == Quadrants{}) return nullptr;
    const auto [entry, isNew] =
        known_.try_emplace({block[0].get(), block[1].get(), block[2].get(), block[3].get()});
    if (!isNew) return entry->second;
    return entry->second = level == kTileLevel ? cutTile(block) : cutBranch(block, level);
  }

 private:
  NodePtr cutBranch(const Quadrants& block, int level) {
    const auto grandchild = [&](Coord x, Coord y) -> const NodePtr& {
      return quadrantsOf(block[x / 2 + y / 2 * 2])[x % 2 + y % 2 * 2];
    };
    Quadrants parts;
    for (int index = 0; index < 4; ++index) {
      const Coord x = ((offset_.x >> (level - 1)) & 1) + (index & 1);
      const Coord y = ((offset_.y >> (level - 1)) & 1) + (index >> 1);
      parts[index] = cut(
          {grandchild(x, y), grandchild(x + 1, y), grandchild(x, y + 1), grandchild(x + 1, y + 1)},
          level - 1);
    }
    return makeBranch(std::move(parts));
  }

  NodePtr cutTile(const Quadrants& block) const {
    const Coord dx = offset_.x & (kTileSide - 1);
    const Coord dy = offset_.y & (kTileSide - 1);
    int planes = 1;
    for (const NodePtr& leaf : block)
      planes = std::max(planes, quadtree::tileOf(leaf).planeCount());
    Tile tile;
    for (int plane = 0; plane < planes; ++plane) {
      std::array<const Bitmap*, 4> sources{};
      for (int index = 0; index < 4; ++index) {
        sources[index] = &quadtree::tileOf(block[index]).plane(plane);
      }
      Bitmap& rows = tile.editPlane(plane);
      for (int y = 0; y < kTileSide; ++y) {
        const Coord west = (y + dy) / kTileSide * 2;
        const Coord row = (y + dy) % kTileSide;
        rows[y] = (*sources[west])[row] >> dx;
        if (dx != 0) rows[y] |= (*sources[west + 1])[row] << (kTileSide - dx);
      }
    }
    return makeLeaf(std::move(tile));
  }

  Point offset_;
  std::map<std::array<const Node*, 4>, NodePtr> known_;
};

class Comparer {
 public:
  bool equal(const NodePtr& a, const NodePtr& b) {
    if (a == b) return true;
    if (!a || !b || a->level != b->level || a->population != b->population) return false;
    if (a->isLeaf()) return a->tile() == b->tile();
    // A pair seen before was equal, or the comparison would have ended there.
    if (!seen_.emplace(a.get(), b.get()).second) return true;
    return std::ranges::equal(a->quadrants(), b->quadrants(),
                              [this](const NodePtr& x, const NodePtr& y) { return equal(x, y); });
  }

 private:
  std::set<std::pair<const Node*, const Node*>> seen_;
};

}  // namespace

Pattern Pattern::filled(const Rect& area) {
  const Rect part = area.intersected(kUniverse);
  const int level = levelHolding(part);
  return Pattern(Filler().fill(level, part.translated(Point{} - quadtree::centredCorner(level))));
}

Pattern Pattern::translated(Point offset) const {
  if (empty() || offset == Point{}) return *this;
  if (!kUniverse.grown(kCoordLimit).contains(offset) ||
      !kUniverse.contains(bounds().translated(offset))) {
    throw BeyondUniverse();
  }
  const int level = std::max(root_->level, levelHolding(bounds().translated(offset)));
  // Moving the cells is moving a window over them the other way. The root is one of a block of
  // four, placed so that the window starts inside the block's first node.
  Quadrants block;
  block[(offset.x > 0 ? 1 : 0) + (offset.y > 0 ? 2 : 0)] = quadtree::expanded(root_, level);
  return Pattern(Cutter(Point{} - offset).cut(block, level));
}

Pattern Pattern::clipped(const Rect& area) const {
  if (area.contains(bounds())) return *this;
  return within(filled(area));
}

Pattern Pattern::united(const Pattern& other) const {
  return Combiner(Overlay::Replace).combine(*this, other);
}

Pattern Pattern::without(const Pattern& other) const {
  return Combiner(Overlay::Erase).combine(*this, other);
}

Pattern Pattern::within(const Pattern& mask) const {
  return Combiner(Overlay::Keep).combine(*this, mask);
}

Edit Edit::between(const Pattern& from, const Pattern& to) {
  return {from.without(to), Combiner(Overlay::EraseEquals).combine(to, from)};
}

bool operator==(const Pattern& a, const Pattern& b) {
  return Comparer().equal(a.root_, b.root_);
}

}  // namespace lifescope
