#pragma once

#include <memory>
#include <span>
#include <vector>

#include "lifescope/engines/packed/stores.hpp"

namespace lifescope::packed {

/// A store, with the knowledge of where its tiles are and which of them to step.
class Field {
 public:
  Field() = default;
  Field(const Field&) = delete;
  Field& operator=(const Field&) = delete;
  virtual ~Field() = default;

  virtual Store& store() = 0;
  /// The tiles that touch `cells` and may hold life.
  virtual std::vector<Point> positions(const Rect& cells) const = 0;
  virtual Slot slotOf(Point position) const = 0;
  /// Gives the tiles slots and wakes them. If it throws, no cell has changed.
  virtual void prepareToWrite(std::span<const Point> positions) = 0;
  /// Advances for a moment, by 1 to `most` generations, and returns how many.
  virtual Generation step(Generation from, Generation most) = 0;

  std::vector<Slot> slotsOf(std::span<const Point> positions) const {
    std::vector<Slot> slots;
    slots.reserve(positions.size());
    for (const Point position : positions) slots.push_back(slotOf(position));
    return slots;
  }
  /// The tiles as stored, with any rubbish outside the grid.
  std::vector<Bitmap> read(std::span<const Point> positions) {
    std::vector<Bitmap> tiles(positions.size());
    store().read(slotsOf(positions), tiles);
    return tiles;
  }
  void write(std::span<const Point> positions, std::span<const Bitmap> tiles) {
    store().write(slotsOf(positions), tiles);
  }
};

std::unique_ptr<Field> makeDenseField(Backend& backend, const Laws& laws);
std::unique_ptr<Field> makeSparseField(Backend& backend, const Laws& laws);

/// The longest pass that fits `most` generations at `from`.
inline Pass longestPass(const CompiledRule& rule, Generation from, Generation most,
                        bool mayBeDeep) {
  const int phase = rule.phaseAt(from);
  return {mayBeDeep && phase == 0 && most >= kDeep ? kDeep : 1, phase};
}

/// How often in a row a pass can be made within `most` generations.
inline Generation repeatsOf(Pass pass, const CompiledRule& rule, Generation most) {
  return pass.generations == 1 && rule.strobes() ? 1 : most / pass.generations;
}

}  // namespace lifescope::packed
