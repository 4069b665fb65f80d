#pragma once

#include <span>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "core/engines/packed/stores.hpp"

namespace lifescope::packed {

/// Which tiles a sparse store holds, and which of them a pass has to step.
///
/// If nothing near a cell changed in the last pass, the same pass again leaves it as it is. So only
/// the surroundings of changes are stepped, and with passes of 8 generations everything of period
/// 1, 2, 4 or 8 sleeps. A tile that is empty and asleep is freed.
class TileSet {
 public:
  using Positions = std::unordered_set<Point, PointHash>;

  /// Tiles that are not wholly within `interior` are listed by rim().
  TileSet(SparseStore& store, TileLimit limit, const Rect& interior);

  /// kNoTile if the tile is not there.
  Slot find(Point position) const;
  /// Adds the tile if it is not there. Throws OverBudget or BeyondUniverse.
  Slot obtain(Point position);
  std::vector<Point> positions(const Rect& tiles) const;
  std::size_t capacity() const { return capacity_; }
  const Positions& rim() const { return rim_; }

  /// Notes that a tile was written to.
  void touch(Slot slot);
  /// What the last pass showed says nothing about a pass of another kind.
  void touchAll();
  bool asleep() const { return changes_.empty(); }

  /// The tiles with a cell within `reach` of a change, adding those that are not there. If it
  /// throws, it can be called again.
  std::span<const Job> plan(int reach);
  /// Takes in what became of the jobs of plan().
  void record(std::span<const Outcome> outcomes);

 private:
  struct Entry {
    Job job;  // its stale box is empty unless the tile is in the plan
    Point position;
    bool occupied = false;
  };
  struct Change {
    Slot slot;
    Box cells;
  };

  void wakeAround(const Change& change, int reach);
  void release(Slot slot);

  SparseStore& store_;
  TileLimit limit_;
  Rect interior_;
  std::vector<Entry> entries_{1};  // by slot
  std::size_t capacity_ = 0;
  std::vector<Slot> freeSlots_;
  std::unordered_map<Point, Slot, PointHash> slots_;
  Positions rim_;
  std::vector<Change> changes_;
  std::vector<Slot> awake_;
  std::vector<Job> jobs_;
  std::vector<Slot> emptied_;
};

}  // namespace lifescope::packed
