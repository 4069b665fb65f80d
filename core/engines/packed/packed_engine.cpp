#include "core/engines/packed/packed_engine.hpp"

#include <algorithm>
#include <utility>

#include "core/engines/packed/field.hpp"

namespace lifescope::packed {
namespace {

/// An unbounded board leaves the dense layout below this. Settled Life has about 120.
constexpr Population kLeastCellsPerTile = 16;

class PackedEngine final : public Engine {
 public:
  PackedEngine(std::unique_ptr<Backend> backend, Layout layout)
      : backend_(std::move(backend)), layout_(layout) {}

  Refusal load(const Board& board) override {
    field_.reset();
    board.laws.check();
    rule_ = board.laws.rule;
    grid_ = board.laws.grid;
    generation_ = board.generation;
    mayGoSparse_ = suitsRoaming(board);
    Refusal refusal = roomFor(board.pattern);
    if (refusal) return refusal;
    if (!succeeds([&] { return fill(fieldFor(board), board.pattern); }, refusal) && mayGoSparse_)
      return goSparse(board.pattern);
    return refusal;
  }

  Refusal apply(const Edit& edit) override {
    if (Refusal refusal = roomFor(edit.drawn)) return refusal;
    // What is erased may be far larger than the pattern, so only tiles with life are looked at.
    std::vector<Point> positions = positionsOf(edit.drawn);
    for (const Point position : field_->positions(edit.erased.bounds())) {
      if (isBlank(edit.drawn.tileAt(position).occupied()) &&
          !isBlank(edit.erased.tileAt(position).occupied())) {
        positions.push_back(position);
      }
    }
    if (Refusal refusal = prepared(positions, [] {})) return refusal;
    inBatches(positions, [&](std::span<const Point> batch) {
      std::vector<Tile> tiles = field_->read(batch);
      for (std::size_t index = 0; index < batch.size(); ++index) {
        tiles[index].keep(complementOf(edit.erased.tileAt(batch[index]).occupied()));
        tiles[index].overlay(edit.drawn.tileAt(batch[index]));
      }
      field_->write(batch, tiles);
    });
    return {};
  }

  Refusal advance(Generation count, const Stop& stop) override {
    const Generation target = generation_ + count;
    while (generation_ < target) {
      const Generation most = target - generation_;
      // Work that is queued cannot be called back, so only a moment of it is.
      constexpr double kLongestStep = 0.025;
      const double seconds =
          stop.deadline ? std::min(-secondsSince(*stop.deadline), kLongestStep) : kLongestStep;
      const auto step = [&] { generation_ += field_->step(generation_, most, seconds); };
      if (Refusal refusal = prepared({}, step)) return refusal;
      if (stop.requested()) break;
    }
    return {};
  }

  Generation generation() const override { return generation_; }
  Frame render(const Viewport& viewport) override { return field_->store().render(viewport); }
  Totals totals() override { return field_->store().totals(); }

  Pattern pattern() override { return field_->pattern(grid_.area()); }

  std::function<Pattern()> copyAside() override {
    std::function<Pattern()> copy;
    // Three copies may be read at once, and each is half as large as the store.
    const bool fits = 5 * field_->tileCount() / 2 <= backend_->limit(rule_).tiles;
    if (fits && !withinBudget([&] { copy = field_->copyAside(grid_.area()); })) return copy;
    return Engine::copyAside();
  }

  std::optional<Preview> preview(Generation most, Coord side, std::uint64_t turn) override {
    std::optional<Preview> made;
    const auto make = [&] { made = field_->preview(generation_, most, side, turn); };
    return backend_->hasDriver() && !prepared({}, make) ? made : std::nullopt;
  }

 private:
  /// Unless it returns true, the old field stays.
  bool fill(std::unique_ptr<Field> field, const Pattern& pattern) {
    const std::vector<Point> positions = positionsOf(pattern);
    if (!field->prepare(positions)) return false;
    std::vector<Tile> tiles;
    inBatches(positions, [&](std::span<const Point> batch) {
      tiles.clear();
      for (const Point position : batch) tiles.push_back(pattern.tileAt(position));
      field->write(batch, tiles);
    });
    field_ = std::move(field);
    return true;
  }

  /// False if the work says so, or meets a limit, which `refusal` then names.
  bool succeeds(const auto& work, Refusal& refusal) const {
    try {
      return work();
    } catch (const OverBudget& excess) {
      refusal = {excess.what()};
    } catch (const Unproven& doubt) {
      refusal = {doubt.what(), true};
    } catch (const BeyondUniverse&) {
      if (!mayGoSparse_) throw;
    }
    return false;
  }

  /// Prepares the field and does the work, in the sparse layout if the dense one has had its day.
  Refusal prepared(std::span<const Point> toWrite, const auto& work) {
    Refusal refusal;
    while (!succeeds([&] { return field_->prepare(toWrite) && (work(), true); }, refusal)) {
      if (!mayGoSparse_ || (refusal = goSparse(pattern()))) break;
    }
    return refusal;
  }

  Refusal goSparse(const Pattern& pattern) {
    Refusal refusal;
    if (succeeds([&] { return fill(makeSparseField(*backend_, {rule_, grid_}), pattern); },
                 refusal)) {
      mayGoSparse_ = false;
    } else if (!refusal) {
      throw BeyondUniverse();
    }
    return refusal;
  }

  Refusal roomFor(const Pattern& pattern) const {
    const TileLimit limit = backend_->limit(rule_);
    return {pattern.tileCount() > limit.tiles ? limit.excess.what() : ""};
  }

  static std::vector<Point> positionsOf(const Pattern& pattern) {
    std::vector<Point> positions;
    pattern.forEachTile(
        [&](Point position, const Tile& /*tile*/) { positions.push_back(position); });
    return positions;
  }

  std::unique_ptr<Field> fieldFor(const Board& board) const {
    const Laws& laws = board.laws;
    if (mayGoSparse_)
      return makeRoamingField(*backend_, laws, board.pattern.bounds(), kLeastCellsPerTile);
    if (!rule_.isWide())
      return suitsDense(board) ? makeDenseField(*backend_, laws, laws.grid.area())
                               : makeSparseField(*backend_, laws);
    const bool staysWhole = laws.grid.finite() && laws.grid.shape().topology == Topology::Torus;
    return staysWhole ? makeDenseField(*backend_, laws, laws.grid.area())
                      : makeRoamingField(*backend_, laws, board.pattern.bounds());
  }

  /// Dense storage steps a busy tile several times as fast, but steps the empty ones too.
  bool suitsDense(const Board& board) const {
    constexpr Population kAlwaysDenseTiles = 1200;  // a grid of 2,048 square and its margin
    constexpr Population kTilesPerOccupied = 8;
    if (layout_ == Layout::Sparse || !board.laws.grid.finite()) return false;
    const Population tiles = DenseLayout(board.laws).tileCount();
    return tiles <= backend_->limit(rule_).tiles &&
           (layout_ == Layout::Dense || tiles <= kAlwaysDenseTiles ||
            tiles <= board.pattern.tileCount() * kTilesPerOccupied);
  }

  bool suitsRoaming(const Board& board) const {
    const bool isGpu = backend_->isGpu();
    if (layout_ != Layout::Best || !grid_.unbounded() || rule_.isWide()) return false;
    if (!isGpu && (backend_->hasDriver() || rule_.diagram() != nullptr)) return false;
    // A small pattern may well fall asleep. A processor gains only while most tiles change, as in a
    // young soup, and only if the slack around that is little beside it.
    const Population fewestTiles = isGpu ? 256 : 800;
    const Population cellsPerTile = (isGpu ? 2 : 10) * kLeastCellsPerTile;
    const Pattern& cells = board.pattern;
    return cells.tileCount() >= fewestTiles &&
           cells.population() / cellsPerTile >= DenseLayout(board.laws, cells.bounds()).tileCount();
  }

  std::unique_ptr<Backend> backend_;
  Layout layout_;
  std::unique_ptr<Field> field_;
  Rule rule_;
  Grid grid_;
  bool mayGoSparse_ = false;  // the field is dense only for speed
  Generation generation_ = 0;
};

}  // namespace

std::unique_ptr<Engine> makeEngine(std::unique_ptr<Backend> backend, Layout layout) {
  return std::make_unique<PackedEngine>(std::move(backend), layout);
}

}  // namespace lifescope::packed
