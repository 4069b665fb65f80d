#include "core/engines/hashlife/fine_leaves.hpp"

#include <algorithm>
#include <bit>

#include "core/rules/unfolding.hpp"

namespace lifescope::hashlife {
namespace {

constexpr int kFineSide = 1 << kFineLeafLevel;
constexpr Word kLowBitOfBytes = 0x0101010101010101;

/// The rows of four fine leaves, with a byte for each cell.
using Rows8 = std::array<Word, 8>;

static_assert(std::endian::native == std::endian::little, "a row's first cell is its lowest byte");

Rows8 rowsOfFine(const NodeStore& store, const Children& leaves) {
  Rows8 rows;
  for (const std::size_t half : {0, 1}) {
    const Children& west = store.childrenOf(leaves[2 * half]);
    const Children& east = store.childrenOf(leaves[2 * half + 1]);
    for (int y = 0; y < kFineSide; ++y) rows[half * kFineSide + y] = west[y] | Word{east[y]} << 32;
  }
  return rows;
}

Children partOf(const Rows8& rows, int left, int top) {
  Children part;
  for (int y = 0; y < kFineSide; ++y) part[y] = static_cast<Id>(rows[top + y] >> 8 * left);
  return part;
}

Id squareAt(NodeStore& store, const Tile& tile, Point corner, int level) {
  if (level > kFineLeafLevel + 1) {
    Children children;
    for (int index = 0; index < 4; ++index)
      children[index] =
          squareAt(store, tile, corner + quadtree::quadrantOffset(index, level), level - 1);
    return store.branch(children, level);
  }
  Rows8 rows{};
  for (int plane = 0; plane < tile.planeCount(); ++plane) {
    const Word* bits = &tile.plane(plane)[corner.y];
    for (int y = 0; y < 8; ++y) {
      // Each byte gets all eight cells and keeps its own, which a carry then moves to its top bit.
      const Word own = (bits[y] >> corner.x & 0xff) * kLowBitOfBytes & 0x8040201008040201;
      rows[y] |= ((own + 0x7f * kLowBitOfBytes) >> 7 & kLowBitOfBytes) << plane;
    }
  }
  return store.branch(
      store.maker().branches(kFineLeafLevel, partOf(rows, 0, 0), partOf(rows, kFineSide, 0),
                             partOf(rows, 0, kFineSide), partOf(rows, kFineSide, kFineSide)),
      level);
}

void paintFine(const NodeStore& store, const Children& children, Point corner, int level,
               Tile& tile) {
  if (allEmpty(children)) return;
  if (level > kFineLeafLevel + 1) {
    for (int index = 0; index < 4; ++index)
      paintFine(store, store.childrenOf(children[index]),
                corner + quadtree::quadrantOffset(index, level), level - 1, tile);
    return;
  }
  const Rows8 rows = rowsOfFine(store, children);
  Word any = 0;
  for (const Word row : rows) any |= row;
  for (int plane = 0; plane < kMostPlanes; ++plane) {
    if ((any >> plane & kLowBitOfBytes) == 0) continue;
    Word* bits = &tile.editPlane(plane)[corner.y];
    // The product gathers the low bit of each byte in its top byte.
    for (int y = 0; y < 8; ++y)
      bits[y] |= (rows[y] >> plane & kLowBitOfBytes) * 0x0102040810204080 >> 56 << corner.x;
  }
}

/// One generation of the middle 2 x 2 of a block, whose first cell is in `place`. With `Levels` it
/// is unrolled, for a diagram of one part. With 0 it takes any.
template <std::size_t Levels>
std::uint32_t stepMiddle(const Diagram& diagram, const std::array<int, 9>& offsets,
                         const Children& block, int place) {
  const Diagram::Entry* entries = diagram.entries.data();
  const std::size_t levels = Levels != 0 ? Levels : diagram.order.size();
  std::uint32_t middle = 0;
  for (int index = 0; index < 4; ++index) {
    const State* cell = reinterpret_cast<const State*>(block.data()) +
                        (kFineSide * (1 + index / 2) + 1 + index % 2);
    Diagram::Entry at = Diagram::kNextPart + diagram.rootAt(place ^ index);
    do {
      at -= Diagram::kNextPart;
      for (std::size_t level = 0; level < levels; ++level) at = entries[at + cell[offsets[level]]];
    } while (Levels == 0 && at >= Diagram::kNextPart);
    middle |= (at == Diagram::kUnchanged ? *cell : at) << 8 * index;
  }
  return middle;
}

Diagram diagramAt(const Rule& rule, Generation phase) {
  return rule.diagram() != nullptr ? *rule.diagram(phase)
                                   : diagramOf(*rule.table(phase), rule.definition().states);
}

}  // namespace

bool wantsFineLeaves(const Rule& rule) {
  return rule.diagram() != nullptr || rule.definition().hasArbitraryStates;
}

Children middleOfFine(const NodeStore& store, const Children& leaves) {
  return partOf(rowsOfFine(store, leaves), 2, 2);
}

Id fineSquareOf(NodeStore& store, const Tile& tile) {
  return squareAt(store, tile, {}, kTileLevel);
}

Tile tileOfFine(const NodeStore& store, const Children& quarters) {
  Tile tile;
  paintFine(store, quarters, {}, kTileLevel, tile);
  return tile;
}

FineStepper::FineStepper(const Rule& rule)
    : phases_(std::make_shared<std::array<Diagram, 2>>(
          std::array{diagramAt(rule, 0), diagramAt(rule, 1)})),
      known_(kKnownBlocks) {
  std::ranges::transform(phases_->front().order, offsets_.begin(),
                         [](int cell) { return (cell / 3 - 1) * kFineSide + cell % 3 - 1; });
  kinds_ = (rule.alternates() ? 4 : 0) | (rule.hasBlocks() ? 3 : 0);
}

inline std::uint32_t FineStepper::middleOf(const Children& block, int phase, int place) {
  const auto kind = static_cast<std::uint8_t>((phase << 2 | place) & kinds_);
  const Branch key{.children = block, .level = kind};
  Known& known = known_[(key.hash() >> 32) % kKnownBlocks];
  if (known.block[0] == key.pair(0) && known.block[1] == key.pair(2) && known.kind == kind)
    return known.middle;
  const Diagram& diagram = (*phases_)[phase];
  const std::size_t levels = diagram.parts == 1 ? diagram.order.size() : 0;
  auto step = levels == 5 ? stepMiddle<5> : stepMiddle<0>;
  if (levels == 9) step = stepMiddle<9>;
  known = {{key.pair(0), key.pair(2)}, step(diagram, offsets_, block, place), kind};
  return known.middle;
}

Children FineStepper::step(const NodeStore& store, const Children& leaves, int phase,
                           int generations) {
  Rows8 rows = rowsOfFine(store, leaves);
  for (int margin = 3 - generations; margin <= 2; ++margin, phase ^= 1) {
    Rows8 next{};
    for (int y = margin; y < 8 - margin; y += 2) {
      for (int x = margin; x < 8 - margin; x += 2) {
        const Word middle = middleOf(partOf(rows, x - 1, y - 1), phase, placeOf({x, y}));
        next[y] |= (middle & 0xffff) << 8 * x;
        next[y + 1] |= middle >> 16 << 8 * x;
      }
    }
    rows = next;
  }
  return partOf(rows, 2, 2);
}

}  // namespace lifescope::hashlife
