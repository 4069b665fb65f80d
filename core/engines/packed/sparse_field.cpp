#include <algorithm>
#include <optional>
#include <utility>

#include "core/engines/packed/field.hpp"
#include "core/engines/packed/ghosts.hpp"
#include "core/engines/packed/tile_set.hpp"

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

  Population tileCount() const override { return tiles_.capacity(); }
  Slot slotOf(Point position) const override { return tiles_.find(position); }

  bool prepare(std::span<const Point> toWrite) override {
    for (const Point position : toWrite) tiles_.touch(tiles_.obtain(position));
    return true;
  }

  Generation step(Generation from, Generation most, double /*seconds*/) override {
    const bool nearEdges = !tiles_.rim().empty();
    const Pass pass = choosePass(from, most);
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

  Preview preview(Generation from, Generation most, Coord side, std::uint64_t turn) override {
    const Pass pass = choosePass(from, most);
    // With nothing recorded, the next plan has these jobs again, and its pass writes over this one.
    const std::span<const Job> jobs = tiles_.plan(pass.generations);
    Preview part = patchOf(side, turn, pass.generations);
    part.before = cellsOf(part);
    outcomes_.resize(jobs.size());
    store_->step(jobs, pass, 1, outcomes_);
    part.after = jobs.empty() ? part.before : readAndTakeBack(part);
    if (part.area == grid_.area() && part.hole.empty()) part.area = kUniverse;
    return part;
  }

 private:
  /// Bands with as many tiles each, which overlap by as far as the pass reaches, and lastly
  /// the rim of a bounded grid.
  Preview patchOf(Coord side, std::uint64_t turn, int generations) const {
    const Rect grid = grid_.area();
    Preview part{grid, {}, {}, static_cast<Generation>(generations)};
    std::vector<Point> all = positions(kUniverse);
    const Coord each = side * side;
    if (std::ssize(all) <= each) return part;
    const auto bands = static_cast<std::uint64_t>(divideRoundingUp(std::ssize(all), each));
    part.patches = bands + (grid_.unbounded() ? 0 : 1);
    if (turn % part.patches == bands) {
      if (const Rect hole = grid.grown(Coord{-2} * generations); !hole.empty()) part.hole = hole;
      return part;
    }
    const auto topOf = [&](Coord rank) {
      const auto place = all.begin() + std::min(rank, std::ssize(all) - 1);
      std::ranges::nth_element(all, place, {}, &Point::y);
      return place->y * kTileSide;
    };
    const Coord first = static_cast<Coord>(turn % part.patches) * each;
    const Rect band{grid.left, topOf(first), grid.right, topOf(first + each) + kTileSide};
    part.area = band.grown(generations).intersected(grid);
    return part;
  }

  /// Chooses the next pass, and wakes what that has to step.
  Pass choosePass(Generation from, Generation most) {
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
    prepare(positions);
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
