#include "core/engines/packed/tile_set.hpp"

#include <algorithm>
#include <utility>

namespace lifescope::packed {
namespace {

constexpr int kDirections = 9;
constexpr Box kWholeTile{0, 0, kTileSide, kTileSide};

constexpr Point offsetOf(int direction) {
  return {direction % 3 - 1, direction / 3 - 1};
}
constexpr int opposite(int direction) {
  return kDirections - 1 - direction;
}

}  // namespace

TileSet::TileSet(SparseStore& store, TileLimit limit, const Rect& interior)
    : store_(store), limit_(std::move(limit)), interior_(interior) {
  store_.resize(capacity_ = 1);
}

Slot TileSet::find(Point position) const {
  const auto found = slots_.find(position);
  return found != slots_.end() ? found->second : kNoTile;
}

Slot TileSet::obtain(Point position) {
  if (const Slot known = find(position); known != kNoTile) return known;
  if (!kUniverse.contains(cellsOfTile(position))) throw BeyondUniverse();
  if (freeSlots_.empty()) {
    if (entries_.size() >= limit_.tiles) throw OverBudget(limit_.excess);
    if (entries_.size() == capacity_) {
      const std::size_t larger = std::min(capacity_ + capacity_ / 2 + 256, limit_.tiles);
      store_.resize(larger);
      capacity_ = larger;
    }
    freeSlots_.push_back(static_cast<Slot>(entries_.size()));
    entries_.emplace_back();
  }
  const Slot slot = freeSlots_.back();
  freeSlots_.pop_back();
  slots_.emplace(position, slot);
  entries_[slot].position = position;
  for (int direction = 0; direction < kDirections; ++direction) {
    const Slot neighbour = find(position + offsetOf(direction));
    entries_[slot].job.around[direction] = neighbour;
    if (neighbour != kNoTile) entries_[neighbour].job.around[opposite(direction)] = slot;
  }
  if (!interior_.contains(cellsOfTile(position))) rim_.insert(position);
  store_.place(slot, position);
  return slot;
}

void TileSet::release(Slot slot) {
  const Entry entry = std::exchange(entries_[slot], {});
  for (int direction = 0; direction < kDirections; ++direction) {
    entries_[entry.job.around[direction]].job.around[opposite(direction)] = kNoTile;
  }
  slots_.erase(entry.position);
  rim_.erase(entry.position);
  freeSlots_.push_back(slot);
}

std::vector<Point> TileSet::positions(const Rect& tiles) const {
  std::vector<Point> result;
  for (const Entry& entry : entries_) {
    const bool mayHaveLife = entry.occupied || !entry.job.stale.empty();
    if (mayHaveLife && tiles.contains(entry.position)) result.push_back(entry.position);
  }
  return result;
}

void TileSet::touch(Slot slot) {
  entries_[slot].occupied = true;  // until a pass shows otherwise
  changes_.push_back({slot, kWholeTile});
}

void TileSet::touchAll() {
  for (const Entry& entry : entries_) {
    if (entry.occupied) changes_.push_back({entry.job.slot(), kWholeTile});
  }
}

void TileSet::wakeAround(const Change& change, int reach) {
  const Rect reached = change.cells.rect().grown(reach);
  const Rect tiles = reached.blocks(kTileLevel);
  for (Coord y = tiles.top; y < tiles.bottom; ++y) {
    for (Coord x = tiles.left; x < tiles.right; ++x) {
      Slot slot = entries_[change.slot].job.around[(y + 1) * 3 + x + 1];
      if (slot == kNoTile) slot = obtain(entries_[change.slot].position + Point{x, y});
      const Rect part =
          reached.translated(Point{-x, -y} * kTileSide).intersected(kWholeTile.rect());
      Box& stale = entries_[slot].job.stale;
      if (stale.empty()) awake_.push_back(slot);
      stale = Box::of(part.united(stale.rect()));
    }
  }
}

std::span<const Job> TileSet::plan(int reach) {
  for (const Change& change : changes_) wakeAround(change, reach);
  for (const Slot slot : emptied_) {
    if (entries_[slot].job.stale.empty()) release(slot);
  }
  emptied_.clear();
  jobs_.clear();
  for (const Slot slot : awake_) jobs_.push_back(entries_[slot].job);
  return jobs_;
}

void TileSet::record(std::span<const Outcome> outcomes) {
  changes_.clear();
  for (std::size_t index = 0; index < awake_.size(); ++index) {
    const Slot slot = awake_[index];
    const Outcome& outcome = outcomes[index];
    entries_[slot].job.stale = {};
    entries_[slot].occupied = outcome.occupied != 0;
    if (!outcome.changed.empty()) changes_.push_back({slot, outcome.changed});
    if (outcome.occupied == 0) emptied_.push_back(slot);
  }
  awake_.clear();
}

}  // namespace lifescope::packed
