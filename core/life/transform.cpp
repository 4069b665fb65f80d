#include "core/life/transform.hpp"

#include <unordered_map>
#include <utility>
#include <vector>

namespace lifescope {
namespace {

using quadtree::makeBranch;
using quadtree::makeLeaf;
using quadtree::NodePtr;
using quadtree::Quadrants;

/// Swaps ever smaller blocks across the diagonal.
void transpose(Bitmap& rows) {
  Word low = 0x00000000ffffffff;
  for (int span = kTileSide / 2; span != 0; span /= 2, low ^= low << span) {
    for (int y = 0; y < kTileSide; y = (y + span + 1) & ~span) {
      const Word swapped = ((rows[y] >> span) ^ rows[y + span]) & low;
      rows[y] ^= swapped << span;
      rows[y + span] ^= swapped;
    }
  }
}

Word reversed(Word bits) {
  Word low = 0x00000000ffffffff;
  for (int span = kTileSide / 2; span != 0; span /= 2, low ^= low << span) {
    bits = (bits & low) << span | ((bits >> span) & low);
  }
  return bits;
}

/// Turns nodes about their centres, each shared one once.
class Turner {
 public:
  explicit Turner(Orientation orientation) : orientation_(orientation) {}

  NodePtr turn(const NodePtr& node) {
    if (!node) return nullptr;
    NodePtr& known = known_[node.get()];
    if (!known) known = node->isLeaf() ? turn(node->tile()) : turn(node->quadrants());
    return known;
  }

 private:
  NodePtr turn(Tile tile) const {
    for (int plane = 0; plane < tile.planeCount(); ++plane) {
      Bitmap& rows = tile.editPlane(plane);
      if (orientation_.swapsAxes) transpose(rows);
      if (orientation_.flipsX) std::ranges::transform(rows, rows.begin(), reversed);
      if (orientation_.flipsY) std::ranges::reverse(rows);
    }
    return makeLeaf(std::move(tile));
  }

  NodePtr turn(const Quadrants& quadrants) {
    const int flips = (orientation_.flipsX ? 1 : 0) + (orientation_.flipsY ? 2 : 0);
    Quadrants parts;
    for (int index = 0; index < 4; ++index) {
      const int swapped = orientation_.swapsAxes ? index / 2 + index % 2 * 2 : index;
      parts[swapped ^ flips] = turn(quadrants[index]);
    }
    return makeBranch(std::move(parts));
  }

  Orientation orientation_;
  std::unordered_map<const quadtree::Node*, NodePtr> known_;
};

class Magnifier {
 public:
  explicit Magnifier(int level) : level_(level) {}

  NodePtr magnify(const NodePtr& node) {
    if (!node) return nullptr;
    NodePtr& known = known_[node.get()];
    if (known) return known;
    if (node->isLeaf()) return known = magnify(node->tile().occupied(), {}, kTileLevel);
    Quadrants parts;
    for (int index = 0; index < 4; ++index) parts[index] = magnify(node->quadrants()[index]);
    return known = makeBranch(std::move(parts));
  }

 private:
  /// The square of side 2^level at `corner` of the bitmap.
  NodePtr magnify(const Bitmap& cells, Point corner, int level) {
    const Coord side = Coord{1} << level;
    const Word columns = bitRange(corner.x, corner.x + side);
    Word any = 0;
    Word all = columns;
    for (Coord y = corner.y; y < corner.y + side; ++y) {
      any |= cells[y] & columns;
      all &= cells[y];
    }
    if (any == 0) return nullptr;
    if (all == columns) return solid(level + level_);
    if (level + level_ == kTileLevel) return leafOf(cells, corner);
    Quadrants parts;
    for (int index = 0; index < 4; ++index) {
      parts[index] = magnify(cells, corner + quadtree::quadrantOffset(index, level), level - 1);
    }
    return makeBranch(std::move(parts));
  }

  NodePtr leafOf(const Bitmap& cells, Point corner) const {
    const Coord scale = Coord{1} << level_;
    Bitmap rows{};
    for (Coord y = 0; y < kTileSide / scale; ++y) {
      Word row = 0;
      for (Coord x = 0; x < kTileSide / scale; ++x) {
        if (((cells[corner.y + y] >> (corner.x + x)) & 1) != 0)
          row |= bitRange(x * scale, (x + 1) * scale);
      }
      std::fill_n(rows.begin() + y * scale, scale, row);
    }
    return makeLeaf(Tile(rows));
  }

  NodePtr solid(int level) {
    if (solids_.empty()) solids_.push_back(makeLeaf(Tile(maskOf(kUniverse, {}))));
    while (solids_.back()->level < level) {
      const NodePtr half = solids_.back();
      solids_.push_back(makeBranch({half, half, half, half}));
    }
    return solids_[level - kTileLevel];
  }

  int level_;
  std::vector<NodePtr> solids_;
  std::unordered_map<const quadtree::Node*, NodePtr> known_;
};

}  // namespace

Rect Orientation::placeOf(const Rect& frame) const {
  if (!swapsAxes) return frame;
  const Coord shift = (frame.width() - frame.height()) / 2;
  return Rect::at({frame.left + shift, frame.top - shift}, frame.height(), frame.width());
}

Pattern turned(const Pattern& pattern, Orientation orientation, const Rect& frame) {
  // The tree turns about the origin, which takes the frame's top left to `corner`.
  const Rect swapped =
      orientation.swapsAxes ? Rect{frame.top, frame.left, frame.bottom, frame.right} : frame;
  const Point corner{orientation.flipsX ? -swapped.right : swapped.left,
                     orientation.flipsY ? -swapped.bottom : swapped.top};
  return Pattern(Turner(orientation).turn(pattern.root()))
      .translated(orientation.placeOf(frame).topLeft() - corner);
}

Pattern magnified(const Pattern& pattern, int level) {
  if (level == 0) return pattern;
  return Pattern(Magnifier(level).magnify(pattern.clipped(kUniverse.blocks(level)).root()));
}

}  // namespace lifescope
