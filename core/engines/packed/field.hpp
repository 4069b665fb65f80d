#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "core/engines/packed/stores.hpp"

namespace lifescope::packed {

struct TileList {
  std::vector<Point> positions;
  std::vector<Slot> slots;
};

/// A store, with the knowledge of where its tiles are and which of them to step.
class Field {
 public:
  explicit Field(int planes) : planes_(planes) {}
  Field(const Field&) = delete;
  Field& operator=(const Field&) = delete;
  virtual ~Field() = default;

  virtual Store& store() = 0;
  /// The tiles that touch `cells` and may hold life.
  virtual std::vector<Point> positions(const Rect& cells) const = 0;
  /// Those that it stores.
  virtual Population tileCount() const = 0;
  virtual Slot slotOf(Point position) const = 0;
  /// Call it before a write, and with no tiles before a step or a preview. It gives the tiles slots
  /// and wakes them. False if the sparse layout would now do better. No cell changes.
  [[nodiscard]] virtual bool prepare(std::span<const Point> toWrite) = 0;
  /// Advances for up to about `seconds`, by 1 to `most` generations, and returns how many.
  virtual Generation step(Generation from, Generation most, double seconds) = 0;
  /// As Engine::preview().
  virtual Preview preview(Generation from, Generation most, Coord side, std::uint64_t turn) = 0;

  /// Lists the tiles that touch `cells` now, though any thread may call it later. That is then
  /// where the work is done, if the field can leave it.
  virtual std::function<TileList()> listing(const Rect& cells) const;

  int planes() const { return planes_; }
  std::vector<Slot> slotsOf(std::span<const Point> positions) const;
  /// The tiles as stored, with any rubbish outside the grid.
  std::vector<Tile> read(std::span<const Point> positions);
  void write(std::span<const Point> positions, std::span<const Tile> tiles);
  /// The cells within `area`.
  Pattern pattern(const Rect& area);
  /// As Engine::copyAside(). Throws OverBudget.
  std::function<Pattern()> copyAside(const Rect& area);

 protected:
  /// The cells of the part that it shows.
  Pattern cellsOf(const Preview& part);
  /// The same, after which the last pass is taken back, whatever happens.
  Pattern readAndTakeBack(const Preview& part);

 private:
  int planes_;
};

/// It holds `area` of the grid. Throws OverBudget.
std::unique_ptr<Field> makeDenseField(Backend& backend, const Laws& laws, const Rect& area);
/// For a rule of range 1.
std::unique_ptr<Field> makeSparseField(Backend& backend, const Laws& laws);
/// A dense field that follows the cells, on a grid of any size.
/// `cells` bounds those it will start with. With `leastCellsPerTile` it is only a faster
/// choice: it gives way to the sparse layout once a tile has fewer on average, or they have
/// settled.
std::unique_ptr<Field> makeRoamingField(Backend& backend, const Laws& laws, const Rect& cells,
                                        Population leastCellsPerTile = 0);

/// Calls `use` with runs of positions, by default short enough for their tiles to stay in a cache.
template <typename Use>
void inBatches(std::span<const Point> positions, const Use& use, std::size_t most = 4096) {
  for (std::size_t start = 0; start < positions.size(); start += most)
    use(positions.subspan(start, std::min(most, positions.size() - start)));
}

/// The longest pass that fits `most` generations at `from`.
inline Pass longestPass(const CompiledRule& rule, Generation from, Generation most, int depth) {
  const int phase = rule.phaseAt(from);
  return {phase == 0 && std::cmp_greater_equal(most, depth) ? depth : 1, phase};
}

/// How often in a row a pass can be made within `most` generations.
inline Generation repeatsOf(Pass pass, const CompiledRule& rule, Generation most) {
  return pass.generations == 1 && rule.alternates() ? 1 : most / pass.generations;
}

}  // namespace lifescope::packed
