#include "core/engines/packed/field.hpp"

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>

#include "core/life/pattern_builder.hpp"

namespace lifescope::packed {
namespace {

Pattern gathered(const TileList& list, const TileReader& read, int planes, const Rect& area) {
  constexpr std::size_t kGrain = 256;
  TileCollector collector;
  std::vector<Bitmap> bitmaps;
  std::vector<quadtree::NodePtr> leaves;
  inBatches(list.positions, [&](std::span<const Point> batch) {
    bitmaps.resize(batch.size() * planes);
    leaves.resize(batch.size());
    read(std::span(list.slots).subspan(batch.data() - list.positions.data(), batch.size()),
         bitmaps);
    const auto makeLeaves = [&](const tbb::blocked_range<std::size_t>& range) {
      for (std::size_t index = range.begin(); index != range.end(); ++index) {
        Tile tile(std::span<const Bitmap>(bitmaps).subspan(index * planes, planes));
        tile.clip(batch[index], area);
        leaves[index] = quadtree::makeLeaf(std::move(tile));
      }
    };
    const tbb::blocked_range<std::size_t> all(0, batch.size(), kGrain);
    all.is_divisible() ? tbb::parallel_for(all, makeLeaves) : makeLeaves(all);
    for (std::size_t index = 0; index < batch.size(); ++index)
      collector.add(batch[index], std::move(leaves[index]));
  });
  return std::move(collector).build();
}

}  // namespace

std::vector<Slot> Field::slotsOf(std::span<const Point> positions) const {
  std::vector<Slot> slots;
  slots.reserve(positions.size());
  for (const Point position : positions) slots.push_back(slotOf(position));
  return slots;
}

std::vector<Tile> Field::read(std::span<const Point> positions) {
  std::vector<Bitmap> bitmaps(positions.size() * planes_);
  store().read(slotsOf(positions), bitmaps);
  std::vector<Tile> tiles;
  tiles.reserve(positions.size());
  for (std::size_t first = 0; first < bitmaps.size(); first += planes_)
    tiles.emplace_back(std::span(bitmaps).subspan(first, planes_));
  return tiles;
}

void Field::write(std::span<const Point> positions, std::span<const Tile> tiles) {
  std::vector<Bitmap> bitmaps;
  bitmaps.reserve(tiles.size() * planes_);
  for (const Tile& tile : tiles) {
    for (int plane = 0; plane < planes_; ++plane) bitmaps.push_back(tile.plane(plane));
  }
  store().write(slotsOf(positions), bitmaps);
}

std::function<TileList()> Field::listing(const Rect& cells) const {
  TileList list{positions(cells), {}};
  list.slots = slotsOf(list.positions);
  return [list = std::move(list)]() mutable { return std::move(list); };
}

Pattern Field::pattern(const Rect& area) {
  return gathered(listing(area)(), std::bind_front(&Store::read, &store()), planes_, area);
}

std::function<Pattern()> Field::copyAside(const Rect& area) {
  return [list = listing(area), reader = store().copyAside(), planes = planes_, area] {
    return gathered(list(), reader(), planes, area);
  };
}

Pattern Field::cellsOf(const Preview& part) {
  const Rect& all = part.area;
  const Rect& hole = part.hole;
  if (hole.empty()) return pattern(all);
  return pattern({all.left, all.top, all.right, hole.top})
      .united(pattern({all.left, hole.top, hole.left, hole.bottom}))
      .united(pattern({hole.right, hole.top, all.right, hole.bottom}))
      .united(pattern({all.left, hole.bottom, all.right, all.bottom}));
}

Pattern Field::readAndTakeBack(const Preview& part) {
  Pattern cells;
  try {
    cells = cellsOf(part);
  } catch (const std::bad_alloc&) {
    store().takeBack();
    throw;
  }
  store().takeBack();
  return cells;
}

}  // namespace lifescope::packed
