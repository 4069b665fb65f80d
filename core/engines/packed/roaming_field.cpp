#include <algorithm>
#include <utility>

#include "core/engines/packed/field.hpp"

namespace lifescope::packed {
namespace {

/// A dense field over the part of the grid around the cells, which is replaced as they spread.
class RoamingField final : public Field {
 public:
  RoamingField(Backend& backend, const Laws& laws, const Rect& cells, Population leastCellsPerTile)
      : Field(laws.rule.planes()),
        backend_(backend),
        laws_(laws),
        leastCellsPerTile_(leastCellsPerTile),
        reach_(cells) {
    moveAround(cells);
  }

  Store& store() override { return dense_->store(); }
  std::vector<Point> positions(const Rect& cells) const override {
    return dense_->positions(cells);
  }
  Population tileCount() const override { return dense_->tileCount(); }
  Slot slotOf(Point position) const override { return dense_->slotOf(position); }

  std::function<TileList()> listing(const Rect& cells) const override {
    return dense_->listing(cells);
  }

  bool prepare(std::span<const Point> toWrite) override {
    if (toWrite.empty()) return makeRoom();
    Rect written;
    for (const Point position : toWrite) written = written.united(cellsOfTile(position));
    written = written.intersected(laws_.grid.area());
    if (!window_.contains(written)) {
      if (!survey(written)) return false;
      moveAround(reach_.united(written));
    }
    reach_ = reach_.united(written);
    return dense_->prepare(toWrite);
  }

  Generation step(Generation from, Generation most, double seconds) override {
    if (reach_.empty()) return most;
    const Generation done =
        dense_->step(from, std::min<Generation>(most, room() / range()), seconds);
    reach_ = reach_.grown(static_cast<Coord>(done) * range()).intersected(window_);
    return done;
  }

  Preview preview(Generation from, Generation most, Coord side, std::uint64_t turn) override {
    return dense_->preview(from, most, side, turn);
  }

 private:
  /// For one pass at least.
  bool makeRoom() {
    if (room() >= std::max<Coord>(range(), kDeep)) return true;
    const Totals before = surveyed_;
    // Only the sparse layout can sleep, which suits cells that seem to have settled.
    if (!survey({}) || (isOptional() && surveyed_ == before)) return false;
    constexpr double kLeastShareChanging = 0.5;
    if (isOptional() && store().shareChanging().value_or(1) < kLeastShareChanging) return false;
    if (room() < leastSlack() / 2) moveAround(reach_);
    return true;
  }

  bool isOptional() const { return leastCellsPerTile_ != 0; }
  Coord range() const { return laws_.rule.range(); }
  Coord leastSlack() const { return std::clamp<Coord>(6 * range(), 96, 2 * range() + 256); }

  /// Finds where the cells are, and whether they still deserve a window that takes in `more` too.
  bool survey(const Rect& more) {
    surveyed_ = store().totals();
    reach_ = surveyed_.bounds;
    const Rect window = window_.contains(more) ? window_ : reach_.united(more);
    return !isOptional() ||
           surveyed_.population / leastCellsPerTile_ >= DenseLayout(laws_, window).tileCount();
  }

  /// How far the cells can spread before they meet an edge that is only the window's.
  Coord room() const {
    constexpr Coord kPlenty = Coord{1} << 30;
    const Rect grid = laws_.grid.area();
    Coord least = kPlenty;
    for (const auto edge : {&Rect::left, &Rect::top, &Rect::right, &Rect::bottom}) {
      if (!reach_.empty() && window_.*edge != grid.*edge)
        least = std::min(least, std::abs(window_.*edge - reach_.*edge));
    }
    return least;
  }

  Rect windowAround(Rect cells) const {
    if (cells.empty()) cells = {0, 0, 1, 1};
    const Coord slackX = leastSlack() + cells.width() / 32;
    const Coord slackY = leastSlack() + cells.height() / 32;
    const Rect wanted{cells.left - slackX, cells.top - slackY, cells.right + slackX,
                      cells.bottom + slackY};
    if (!kUniverse.contains(wanted.grown(1))) throw BeyondUniverse();
    const Rect grid = laws_.grid.area();
    Rect window = wanted.intersected(grid);
    if (laws_.grid.shape().topology == Topology::Plane) return window;
    // What is joined into a ring is kept whole.
    if (laws_.grid.shape().width != 0) window = {grid.left, window.top, grid.right, window.bottom};
    if (laws_.grid.shape().height != 0) window = {window.left, grid.top, window.right, grid.bottom};
    return window;
  }

  void moveAround(const Rect& cells) {
    const Rect window = windowAround(cells);
    // Whatever takes the cells next has to fit beside this window.
    const TileLimit limit = backend_.limit(laws_.rule);
    if (isOptional() && 2 * DenseLayout(laws_, window).tileCount() > limit.tiles)
      throw OverBudget(limit.excess);
    std::unique_ptr<Field> moved = makeDenseField(backend_, laws_, window);
    if (dense_) copyTo(*moved);
    dense_ = std::move(moved);
    window_ = window;
  }

  void copyTo(Field& moved) {
    constexpr std::size_t kBitmapsInACopy = 1 << 17;
    std::vector<Point> all = dense_->positions(reach_);
    // Those that the window's edge cuts come first, since they have rubbish to be cleared.
    std::span<const Point> whole = std::ranges::stable_partition(
        all, [&](Point position) { return !window_.contains(cellsOfTile(position)); });
    const auto copyThroughHost = [&](std::span<const Point> batch) {
      std::vector<Tile> tiles = dense_->read(batch);
      for (std::size_t index = 0; index < batch.size(); ++index)
        tiles[index].clip(batch[index], window_);
      moved.write(batch, tiles);
    };
    inBatches(std::span(all).first(all.size() - whole.size()), copyThroughHost);
    inBatches(
        whole,
        [&](std::span<const Point> batch) {
          if (!moved.store().copyFrom(store(), slotsOf(batch), moved.slotsOf(batch)))
            inBatches(batch, copyThroughHost);
        },
        kBitmapsInACopy / planes());
  }

  Backend& backend_;
  Laws laws_;
  Population leastCellsPerTile_;
  Rect reach_;  // no cell is outside it
  Rect window_;
  Totals surveyed_;
  std::unique_ptr<Field> dense_;
};

}  // namespace

std::unique_ptr<Field> makeRoamingField(Backend& backend, const Laws& laws, const Rect& cells,
                                        Population leastCellsPerTile) {
  return std::make_unique<RoamingField>(backend, laws, cells, leastCellsPerTile);
}

}  // namespace lifescope::packed
