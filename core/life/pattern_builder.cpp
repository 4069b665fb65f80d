#include "core/life/pattern_builder.hpp"

#include <span>
#include <utility>

#include "core/life/error.hpp"
#include "core/life/numbers.hpp"

namespace lifescope {
namespace {

using PlacedLeaf = TileCollector::PlacedLeaf;

quadtree::NodePtr assemble(std::span<PlacedLeaf> leaves, Point corner, int level) {
  if (leaves.empty()) return nullptr;
  if (level == kTileLevel) return std::move(leaves.front().leaf);
  const Point middle = tileOf(corner + quadtree::quadrantOffset(3, level));
  const auto isNorth = [&](const PlacedLeaf& placed) { return placed.position.y < middle.y; };
  const auto isWest = [&](const PlacedLeaf& placed) { return placed.position.x < middle.x; };
  const auto south = std::partition(leaves.begin(), leaves.end(), isNorth);
  const std::array cuts{leaves.begin(), std::partition(leaves.begin(), south, isWest), south,
                        std::partition(south, leaves.end(), isWest), leaves.end()};
  quadtree::Quadrants parts;
  for (int index = 0; index < 4; ++index) {
    parts[index] = assemble({cuts[index], cuts[index + 1]},
                            corner + quadtree::quadrantOffset(index, level), level - 1);
  }
  return quadtree::makeBranch(std::move(parts));
}

[[noreturn]] void refuseSize(std::size_t tiles, const char* kind) {
  throw Error("the pattern is too large to hold cell by cell: the limit is " + formatCount(tiles) +
              " squares of 64 x 64 " + kind);
}

}  // namespace

void TileCollector::add(Point position, quadtree::NodePtr leaf) {
  if (leaf) leaves_.push_back({position, std::move(leaf)});
}

Pattern TileCollector::build() && {
  Rect area;
  for (const PlacedLeaf& placed : leaves_) area = area.united(cellsOfTile(placed.position));
  const int level = quadtree::levelHolding(area);
  return Pattern(assemble(leaves_, quadtree::centredCorner(level), level));
}

void PatternBuilder::setRun(Point start, Coord length, State state) {
  if (!kUniverse.contains(start) || length > kCoordLimit - start.x) throw BeyondUniverse();
  const auto refuse = [this] { refuseSize(limits_.crossedTiles, "that long runs fill"); };
  if (std::cmp_greater(length / kTileSide - 1, limits_.crossedTiles)) refuse();
  const int row = static_cast<int>(start.y & (kTileSide - 1));
  const Coord end = start.x + length;
  for (Point position = tileOf(start); position.x * kTileSide < end; ++position.x) {
    const Coord left = position.x * kTileSide;
    const Word columns = bitRange(start.x - left, end - left);
    const std::size_t before = tiles_.size();
    tileAt(position).fill(row, columns, state);
    if (columns == ~Word{0} && tiles_.size() > before && ++crossedTiles_ > limits_.crossedTiles)
      refuse();
  }
}

void PatternBuilder::setWord(Point cell, Word columns, State state) {
  if (!kUniverse.contains(cell)) throw BeyondUniverse();
  tileAt(tileOf(cell)).fill(static_cast<int>(cell.y & (kTileSide - 1)), columns, state);
}

Tile& PatternBuilder::tileAt(Point position) {
  auto& [known, tile] = recent_[static_cast<std::size_t>(position.x) % recent_.size()];
  if (tile == nullptr || known != position) {
    tile = &tiles_[position];
    known = position;
    if (tiles_.size() > limits_.tiles) refuseSize(limits_.tiles, "on this machine");
  }
  return *tile;
}

Pattern PatternBuilder::build() && {
  TileCollector collector;
  // Freeing each tile as it is handed over keeps the peak at one copy of the pattern.
  for (auto entry = tiles_.begin(); entry != tiles_.end(); entry = tiles_.erase(entry)) {
    collector.add(entry->first, std::move(entry->second));
  }
  recent_ = {};
  return std::move(collector).build();
}

}  // namespace lifescope
