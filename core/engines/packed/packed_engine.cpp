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
  PackedEngine(std::unique_ptr<Backend> backend, Layout layout, ReadBack readBack)
      : backend_(std::move(backend)), layout_(layout), readBack_(readBack) {}

  void load(const Board& board) override {
    field_.reset();
    board.laws.check();
    rule_ = board.laws.rule;
    grid_ = board.laws.grid;
    generation_ = board.generation;
    requireRoom(board.pattern);
    mayGoSparse_ = suitsRoaming(board);
    if (!succeeds([&] { fill(fieldFor(board), board.pattern); })) goSparse(board.pattern);
  }

  void apply(const Edit& edit) override {
    requireRoom(edit.drawn);
    // What is erased may be far larger than the pattern, so only tiles with life are looked at.
    std::vector<Point> positions = positionsOf(edit.drawn);
    for (const Point position : field_->positions(edit.erased.bounds())) {
      if (isBlank(edit.drawn.tileAt(position).occupied()) &&
          !isBlank(edit.erased.tileAt(position).occupied())) {
        positions.push_back(position);
      }
    }
    while (!succeeds([&] { field_->prepareToWrite(positions); })) goSparse(pattern());
    inBatches(positions, [&](std::span<const Point> batch) {
      std::vector<Tile> tiles = field_->read(batch);
      for (std::size_t index = 0; index < batch.size(); ++index) {
        tiles[index].keep(complementOf(edit.erased.tileAt(batch[index]).occupied()));
        tiles[index].overlay(edit.drawn.tileAt(batch[index]));
      }
      field_->write(batch, tiles);
    });
  }

  void advance(Generation count, const Stop& stop) override {
    const Generation target = generation_ + count;
    while (generation_ < target) {
      const bool reads = readBack_ == ReadBack::EachGeneration;
      const Generation most = reads ? 1 : target - generation_;
      // Work that is queued cannot be called back, so only a moment of it is.
      constexpr double kLongestStep = 0.025;
      const double seconds =
          stop.deadline ? std::min(-secondsSince(*stop.deadline), kLongestStep) : kLongestStep;
      while (!succeeds([&] { generation_ += field_->step(generation_, most, seconds); }))
        goSparse(pattern());
      if (reads) readAll();
      if (stop.requested()) break;
    }
  }

  Generation generation() const override { return generation_; }
  Frame render(const Viewport& viewport) override { return field_->store().render(viewport); }
  Totals totals() override { return field_->store().totals(); }

  Pattern pattern() override { return field_->pattern(grid_.area()); }

  std::optional<Preview> preview(Generation most, Coord side, std::uint64_t turn) override {
    std::optional<Preview> made;
    while (backend_->hasDriver() &&
           !succeeds([&] { made = field_->preview(generation_, most, side, turn); }))
      goSparse(pattern());
    return made;
  }

 private:
  /// If it throws, the old field stays.
  void fill(std::unique_ptr<Field> field, const Pattern& pattern) {
    const std::vector<Point> positions = positionsOf(pattern);
    field->prepareToWrite(positions);
    std::vector<Tile> tiles;
    inBatches(positions, [&](std::span<const Point> batch) {
      tiles.clear();
      for (const Point position : batch) tiles.push_back(pattern.tileAt(position));
      field->write(batch, tiles);
    });
    field_ = std::move(field);
  }

  /// False if the work met a limit that the sparse layout may not have.
  template <typename Work>
  bool succeeds(const Work& work) const {
    try {
      work();
      return true;
    } catch (const Unfit&) {
      if (!mayGoSparse_) throw;
    } catch (const BeyondUniverse&) {
      if (!mayGoSparse_) throw;
    }
    return false;
  }

  void goSparse(const Pattern& pattern) {
    fill(makeSparseField(*backend_, {rule_, grid_}), pattern);
    mayGoSparse_ = false;
  }

  void readAll() {
    const std::vector<Slot> slots = field_->slotsOf(field_->positions(grid_.area()));
    readTiles_.resize(slots.size() * field_->planes());
    field_->store().read(slots, readTiles_);
  }

  void requireRoom(const Pattern& pattern) const {
    const TileLimit limit = backend_->limit(rule_);
    if (pattern.tileCount() > limit.tiles) throw OverBudget(limit.excess);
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
    const bool staysWhole = rule_.fillsEmptySpace() ||
                            (laws.grid.finite() && laws.grid.shape().topology == Topology::Torus);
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
    constexpr Population kFewestTiles = 256;  // a small pattern may well fall asleep
    const Pattern& cells = board.pattern;
    return layout_ == Layout::Best && backend_->isGpu() && grid_.unbounded() && !rule_.isWide() &&
           cells.tileCount() >= kFewestTiles &&
           cells.population() / (2 * kLeastCellsPerTile) >=
               DenseLayout(board.laws, cells.bounds()).tileCount();
  }

  std::unique_ptr<Backend> backend_;
  Layout layout_;
  ReadBack readBack_;
  std::vector<Bitmap> readTiles_;
  std::unique_ptr<Field> field_;
  Rule rule_;
  Grid grid_;
  bool mayGoSparse_ = false;  // the field is dense only for speed
  Generation generation_ = 0;
};

}  // namespace

std::unique_ptr<Engine> makeEngine(std::unique_ptr<Backend> backend, Layout layout,
                                   ReadBack readBack) {
  return std::make_unique<PackedEngine>(std::move(backend), layout, readBack);
}

}  // namespace lifescope::packed
