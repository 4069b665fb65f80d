#include <algorithm>
#include <optional>
#include <utility>

#include "lifescope/engines/packed/field.hpp"
#include "lifescope/engines/packed/ghosts.hpp"
#include "lifescope/engines/packed/tile_set.hpp"

namespace lifescope::packed {
namespace {

/// The cells at least `margin` from every edge that the grid has.
Rect interiorOf(const Grid& grid, Coord margin) {
  return grid.unbounded() ? kUniverse : grid.area().grown(-margin);
}

class SparseField final : public Field {
 public:
  SparseField(Backend& backend, const Laws& laws)
      : Field(laws.rule.planes()),
        grid_(laws.grid),
        rule_(laws.rule),
        store_(backend.makeSparse(grid_.area(), rule_)),
        tiles_(*store_, backend.limit(laws.rule), interiorOf(grid_, kTileSide)) {}

  Store& store() override { return *store_; }

  std::vector<Point> positions(const Rect& cells) const override {
    return tiles_.positions(cells.blocks(kTileLevel));
  }

  Slot slotOf(Point position) const override { return tiles_.find(position); }

  void prepareToWrite(std::span<const Point> positions) override {
    for (const Point position : positions) tiles_.touch(tiles_.obtain(position));
  }

  Generation step(Generation from, Generation most, double /*seconds*/) override {
    const bool nearEdges = !tiles_.rim().empty();
    const Pass pass = prepare(from, most);
    Generation count = repeatsOf(pass, rule_, most);
    // A board that is wholly asleep skips to the end.
    if (!tiles_.asleep())
      count = std::min<Generation>(count, nearEdges ? 1 : store_->passesPerStep());
    const int passes = tiles_.asleep() ? 0 : static_cast<int>(count);
    const std::span<const Job> jobs = tiles_.plan(passes * pass.generations);
    outcomes_.resize(jobs.size());
    store_->step(jobs, pass, passes, outcomes_);
    tiles_.record(outcomes_);
    return count * pass.generations;
  }

  Preview preview(Generation from, Generation most, Coord side, std::uint64_t seed) override {
    const Pass pass = prepare(from, most);
    // With nothing recorded, the next plan has these jobs again, and its pass writes over this one.
    const std::span<const Job> jobs = tiles_.plan(pass.generations);
    const std::vector<Point> all = positions(kUniverse);
    const bool whole = std::ssize(all) <= side * side;
    const Rect patch =
        whole ? grid_.area() : patchAround(all[seed % all.size()], side).intersected(grid_.area());
    const Pattern before = pattern(patch);
    outcomes_.resize(jobs.size());
    store_->step(jobs, pass, 1, outcomes_);
    return {whole ? kUniverse : patch, before, jobs.empty() ? before : readAndTakeBack(patch),
            static_cast<Generation>(pass.generations)};
  }

 private:
  /// Chooses the next pass, and wakes what that has to step.
  Pass prepare(Generation from, Generation most) {
    Pass pass = longestPass(rule_, from, most, store_->depth());
    if (!tiles_.rim().empty()) pass = prepareEdges(pass);
    if (std::exchange(lastPass_, pass) != pass) tiles_.touchAll();
    return pass;
  }

  /// Stores step as if on the unbounded plane. This replaces what lies outside the grid with what
  /// its edges should see, and returns the longest pass for which that holds.
  Pass prepareEdges(Pass pass) {
    const std::vector<Point> rim(tiles_.rim().begin(), tiles_.rim().end());
    const std::vector<Tile> stored = read(rim);
    TileMap wanted;
    for (std::size_t index = 0; index < rim.size(); ++index) {
      Tile& inside = wanted[rim[index]] = stored[index];
      inside.clip(rim[index], grid_.area());
      const Rect alive = boundsOf(inside.occupied()).translated(rim[index] * kTileSide);
      if (grid_.seamDepth() < kDeep && !interiorOf(grid_, kDeep).contains(alive))
        pass.generations = 1;
    }
    addGhosts(wanted, grid_, std::min<Coord>(grid_.seamDepth(), kDeep));
    for (std::size_t index = 0; index < rim.size(); ++index) {
      if (wanted[rim[index]] == stored[index]) wanted.erase(rim[index]);
    }
    std::vector<Point> positions;
    std::vector<Tile> tiles;
    for (const auto& [position, tile] : wanted) {
      positions.push_back(position);
      tiles.push_back(tile);
    }
    prepareToWrite(positions);
    write(positions, tiles);
    return pass;
  }

  Grid grid_;
  CompiledRule rule_;
  std::unique_ptr<SparseStore> store_;
  TileSet tiles_;
  std::optional<Pass> lastPass_;
  std::vector<Outcome> outcomes_;
};

}  // namespace

std::unique_ptr<Field> makeSparseField(Backend& backend, const Laws& laws) {
  return std::make_unique<SparseField>(backend, laws);
}

}  // namespace lifescope::packed
