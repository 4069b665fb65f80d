#include "core/engines/packed/gathering_engine.hpp"

#include <cmath>
#include <unordered_map>

#include "core/life/pattern_builder.hpp"

namespace lifescope::packed {
namespace {

struct Island {
  std::vector<Point> tiles;
  Rect room;       ///< In tiles, with its margin.
  Point offset{};  ///< In tiles, from its own place to the one beside the others.
};

double areaOf(const Rect& rect) {
  return static_cast<double>(rect.width()) * static_cast<double>(rect.height());
}

/// Tiles of different islands have at least two margins between them.
std::vector<Island> islandsOf(const Pattern& cells, int marginLevel) {
  std::unordered_map<Point, std::vector<Point>, PointHash> squares;
  cells.forEachTile([&](Point tile, const Tile& /*cells*/) {
    squares[{tile.x >> (marginLevel + 1), tile.y >> (marginLevel + 1)}].push_back(tile);
  });
  std::vector<Island> islands;
  while (!squares.empty()) {
    Island& island = islands.emplace_back();
    for (std::vector<Point> open{squares.begin()->first}; !open.empty();) {
      const auto square = squares.extract(open.back());
      open.pop_back();
      if (!square) continue;
      for (const Point tile : square.mapped()) {
        island.tiles.push_back(tile);
        island.room = island.room.united(Rect::at(tile, 1, 1).grown(Coord{1} << marginLevel));
      }
      for (int index = 0; index < 9; ++index)
        open.push_back(square.key() + Point{index % 3 - 1, index / 3 - 1});
    }
  }
  return islands;
}

/// In rows, the tallest first. Returns the tiles that they then cover.
Rect layOut(std::vector<Island>& islands) {
  double area = 0;
  for (const Island& island : islands) area += areaOf(island.room);
  std::ranges::sort(islands, std::greater(),
                    [](const Island& island) { return island.room.height(); });
  Rect all;
  Point next;
  for (Island& island : islands) {
    if (static_cast<double>(next.x) >= std::sqrt(area)) next = {0, all.bottom};
    island.offset = next - island.room.topLeft();
    all = all.united(island.room.translated(island.offset));
    next.x += island.room.width();
  }
  return all;
}

/// The cells of a torus, moved round it by at most its size.
Pattern rolled(const Pattern& cells, Point by, const Grid& grid) {
  if (by == Point{}) return cells;
  const Pattern moved = cells.translated(by);
  const Point back{by.x < 0 ? grid.shape().width : -grid.shape().width,
                   by.y < 0 ? grid.shape().height : -grid.shape().height};
  Pattern result;
  for (const Point turn : {Point{}, Point{back.x, 0}, Point{0, back.y}, back})
    result = result.united(moved.clipped(grid.area().translated(Point{} - turn)).translated(turn));
  return result;
}

/// A move round a plain torus, by half of either side or by nothing, that leaves no cell near an
/// edge.
std::optional<Point> rollClearOfEdges(const Pattern& cells, const Grid& grid, Coord margin) {
  const auto& [topology, width, height, marked, shift] = grid.shape();
  const Point half =
      topology == Topology::Torus && shift == 0 ? Point{width / 4 * 2, height / 4 * 2} : Point{};
  for (const Point by : {Point{}, Point{half.x, 0}, Point{0, half.y}, half}) {
    if (grid.area().grown(-margin).contains(rolled(cells, by, grid).bounds())) return by;
  }
  return std::nullopt;
}

/// What an engine would store, which is whole where its edges are joined.
Rect storedFor(Rect box, const Grid& grid) {
  if (grid.shape().topology == Topology::Plane) return box;
  const Rect all = grid.area();
  if (grid.shape().width != 0) box = {all.left, box.top, all.right, box.bottom};
  if (grid.shape().height != 0) box = {box.left, all.top, box.right, all.bottom};
  return box;
}

/// A plane that no island reaches the edge of, on which triangles point as they do under the laws.
Laws roomyLike(const Laws& laws) {
  Laws roomy{laws.rule, Grid::plane(Grid::kLongestSide, Grid::kLongestSide)};
  if (roomy.pointsUp({}) != laws.pointsUp({}))
    roomy.grid = Grid::plane(Grid::kLongestSide - 2, Grid::kLongestSide);
  return roomy;
}

/// Where the inner engine has the cells, and for how long that holds.
struct Arrangement {
  std::vector<Island> islands{};  ///< With none, it has the board as it is.
  Point roll{};                   ///< Of the torus, before the islands were found.
  Generation until = kLastGeneration;
};

class GatheringEngine final : public Engine {
 public:
  GatheringEngine(std::unique_ptr<Engine> inner, double leastTiles)
      : inner_(std::move(inner)), leastTiles_(leastTiles) {}

  Refusal load(const Board& board) override {
    laws_ = board.laws;
    arrangement_ = {};
    unloaded_.reset();
    if (!mayGather()) return inner_->load(board);
    laws_.check();
    auto [arrangement, arranged] = arrange(board);
    arrangement_ = std::move(arrangement);
    return inner_->load(arranged);
  }

  Refusal apply(const Edit& edit) override {
    if (!mayGather()) return inner_->apply(edit);
    if (Refusal refusal = reload()) return refusal;
    const Rect bounds = isGathered() ? Rect{} : inner_->totals().bounds;
    if (!bounds.empty() && bounds.grown(margin()).contains(edit.drawn.bounds()))
      return inner_->apply(edit);
    return rearrange(edit.appliedTo(pattern()), true);
  }

  Refusal advance(Generation count, const Stop& stop) override {
    for (const Generation target = generation() + count; generation() < target;) {
      if (Refusal refusal = rearrangeIfDue()) return refusal;
      Refusal refusal = inner_->advance(std::min(target, arrangement_.until) - generation(), stop);
      if (refusal || stop.requested()) return refusal;
    }
    return {};
  }

  Generation generation() const override {
    return unloaded_ ? unloaded_->generation : inner_->generation();
  }
  Frame render(const Viewport& viewport) override {
    return innerIsTrue() ? inner_->render(viewport) : lifescope::render(pattern(), viewport);
  }
  Totals totals() override {
    if (innerIsTrue()) return inner_->totals();
    const Pattern cells = pattern();
    return {cells.population(), cells.bounds()};
  }
  Pattern pattern() override {
    return scattered(unloaded_ ? unloaded_->pattern : inner_->pattern());
  }
  std::function<Pattern()> copyAside() override {
    return innerIsTrue() ? inner_->copyAside() : Engine::copyAside();
  }

  std::optional<Preview> preview(Generation most, Coord side, std::uint64_t turn) override {
    if (rearrangeIfDue()) return std::nullopt;
    if (!isGathered()) return inner_->preview(most, side, turn);
    constexpr Coord kSideOfAll = 1 << 20;
    std::optional<Preview> whole = inner_->preview(most, kSideOfAll, 0);
    if (!whole) return whole;
    return Preview{kUniverse, scattered(whole->before), scattered(whole->after),
                   whole->generations};
  }

 private:
  static constexpr Generation kGenerationsBetweenLooks = 128;

  /// The inner engine's cells, in their own places.
  Pattern scattered(const Pattern& gathered) const {
    if (!isGathered()) return gathered;
    TileCollector cells;
    for (const Island& island : arrangement_.islands) {
      const Rect room = island.room.translated(island.offset);
      gathered.forEachTile(
          [&](Point place, const Tile& tile) { cells.add(place - island.offset, tile); },
          Rect::at(room.topLeft() * kTileSide, room.width() * kTileSide,
                   room.height() * kTileSide));
    }
    return rolled(std::move(cells).build(), Point{} - arrangement_.roll, laws_.grid);
  }

  /// In tiles, for cells within `bounds` that are not gathered.
  double areaStoredFor(const Rect& bounds) const {
    return areaOf(storedFor(bounds.grown(margin()), laws_.grid).blocks(kTileLevel));
  }

  /// Whether too little is stored, or too much of it has cells. A picture says so without fetching
  /// them.
  bool suitsItsBox() {
    const Rect bounds = inner_->totals().bounds;
    if (bounds.empty()) return false;
    if (areaStoredFor(bounds) < leastTiles_) return true;
    const Frame tiles = inner_->render({bounds.blocks(kTileLevel), kTileLevel});
    const auto occupied = std::ssize(tiles.bytes) - std::ranges::count(tiles.bytes, 0);
    return 2 * static_cast<double>(occupied) > areaStoredFor(bounds);
  }

  Refusal rearrangeIfDue() {
    if (Refusal refusal = reload()) return refusal;
    if (generation() != arrangement_.until) return {};
    if (isGathered() || !suitsItsBox()) return rearrange(pattern(), false);
    arrangement_.until += kGenerationsBetweenLooks;
    return {};
  }

  bool isGathered() const { return !arrangement_.islands.empty(); }
  bool innerIsTrue() const { return !isGathered() && !unloaded_; }
  bool mayGather() const {
    return laws_.rule.isWide() &&
           (!laws_.grid.finite() || areaOf(laws_.grid.area().blocks(kTileLevel)) >= leastTiles_);
  }
  /// In tiles it is a power of two, and it lasts at least two generations.
  int marginLevel() const {
    const auto range = static_cast<unsigned>(laws_.rule.range());
    return static_cast<int>(std::bit_width((std::min(8 * range, 2 * range + 100) - 1) / kTileSide));
  }
  Coord margin() const { return Coord{kTileSide} << marginLevel(); }

  /// With the board for the inner engine. That is the same one, unless gathering halves its area.
  std::pair<Arrangement, Board> arrange(const Board& board) const {
    const auto& [laws, cells, now] = board;
    if (cells.empty()) return {{}, {roomyLike(laws), {}, now}};
    std::pair asItIs{Arrangement{.until = now + kGenerationsBetweenLooks}, board};
    const double stored = areaStoredFor(cells.bounds());
    if (stored < leastTiles_ || cells.tileCount() > PatternBuilder::kMostTiles ||
        2 * static_cast<double>(cells.tileCount()) > stored)
      return asItIs;
    const std::optional<Point> roll = rollClearOfEdges(cells, laws.grid, margin());
    if (!roll) return asItIs;
    const Pattern clear = rolled(cells, *roll, laws.grid);
    std::vector<Island> islands = islandsOf(clear, marginLevel());
    if (2 * areaOf(layOut(islands)) > stored) return asItIs;
    TileCollector gathered;
    for (const Island& island : islands) {
      for (const Point tile : island.tiles) gathered.add(tile + island.offset, clear.tileAt(tile));
    }
    return {
        {std::move(islands), *roll, now + static_cast<Generation>(margin() / laws.rule.range())},
        {roomyLike(laws), std::move(gathered).build(), now}};
  }

  /// If it refuses, the board is as it was.
  Refusal rearrange(const Pattern& cells, bool isEdited) {
    auto [arrangement, arranged] = arrange({laws_, cells, generation()});
    if (isEdited || isGathered() || !arrangement.islands.empty()) {
      const Pattern held = inner_->pattern();
      unloaded_ =
          Board{isGathered() || held.empty() ? roomyLike(laws_) : laws_, held, generation()};
      if (Refusal refusal = inner_->load(arranged)) return refusal;
      unloaded_.reset();
    }
    arrangement_ = std::move(arrangement);
    return {};
  }

  Refusal reload() {
    Refusal refusal = unloaded_ ? inner_->load(*unloaded_) : Refusal{};
    if (!refusal) unloaded_.reset();
    return refusal;
  }

  std::unique_ptr<Engine> inner_;
  double leastTiles_;
  std::optional<Board> unloaded_;  // what the inner engine had, until a load of it has succeeded
  Laws laws_;
  Arrangement arrangement_;
};

}  // namespace

std::unique_ptr<Engine> makeGatheringEngine(std::unique_ptr<Engine> inner, double leastTiles) {
  return std::make_unique<GatheringEngine>(std::move(inner), leastTiles);
}

}  // namespace lifescope::packed
