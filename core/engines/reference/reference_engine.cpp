#include "core/engines/reference/reference_engine.hpp"

#include <unordered_set>
#include <vector>

#include "core/life/pattern_builder.hpp"

namespace lifescope {
namespace {

using Positions = std::unordered_set<Point, PointHash>;

/// Adds the tiles that the edge of `reach` stands for, wherever the grid's seams lead.
void addRim(Positions& tiles, const Grid& grid, const Rect& reach) {
  const auto add = [&](Point cell) {
    if (const auto source = grid.source(cell)) tiles.insert(tileOf(*source));
  };
  for (Coord x = reach.left; x < reach.right; ++x) {
    add({x, reach.top});
    add({x, reach.bottom - 1});
  }
  for (Coord y = reach.top; y < reach.bottom; ++y) {
    add({reach.left, y});
    add({reach.right - 1, y});
  }
}

/// Adds all the tiles of `reach` on a plane or a plain torus.
void addArea(Positions& tiles, const Grid& grid, const Rect& reach) {
  const Grid::Shape& shape = grid.shape();
  const Point period =
      shape.topology == Topology::Torus ? Point{shape.width, shape.height} : Point{};
  for (int copy = 0; copy < 9; ++copy) {
    const Point shift{(copy % 3 - 1) * period.x, (copy / 3 - 1) * period.y};
    const Rect part = reach.translated(shift).intersected(grid.area()).blocks(kTileLevel);
    for (Coord y = part.top; y < part.bottom; ++y) {
      for (Coord x = part.left; x < part.right; ++x) tiles.insert({x, y});
    }
  }
}

/// The tiles that hold a cell or a neighbour of one. Nothing can happen in any other.
Positions tilesToStep(const Board& board) {
  const auto& [rule, grid] = board.laws;
  Positions tiles;
  if (rule.fillsEmptySpace()) addArea(tiles, grid, grid.area());
  board.pattern.forEachTile([&](Point position, const Tile& tile) {
    tiles.insert(position);
    const Rect reach =
        boundsOf(tile.occupied()).translated(position * kTileSide).grown(board.laws.rule.range());
    if (!kUniverse.contains(reach)) throw BeyondUniverse();
    (board.laws.rule.isWide() ? addArea : addRim)(tiles, board.laws.grid, reach);
  });
  return tiles;
}

/// The true states of the cells of a tile that are on the grid, and of all within range of them.
class Window {
 public:
  Window(const Board& board, const Rect& cells)
      : rule_(board.laws.rule), area_(cells.grown(rule_.range())) {
    const State flipped = rule_.storesComplement(board.generation) ? 1 : 0;
    Point position = tileOf(cells.topLeft());
    const Tile* tile = &board.pattern.tileAt(position);
    int alive = 0;
    for (Coord y = area_.top; y < area_.bottom; ++y) {
      for (Coord x = area_.left; x < area_.right; ++x) {
        const auto source =
            cells.contains(Point{x, y}) ? Point{x, y} : board.laws.grid.source({x, y});
        if (source && tileOf(*source) != position)
          tile = &board.pattern.tileAt(position = tileOf(*source));
        const State stored = source ? tile->state(static_cast<int>(source->x & (kTileSide - 1)),
                                                  static_cast<int>(source->y & (kTileSide - 1)))
                                    : 0;
        states_.push_back(stored ^ flipped);
        aliveBefore_.push_back(alive += rule_.isAlive(states_.back()) ? 1 : 0);
      }
    }
    for (int dy = -rule_.range(); rule_.isWide() && dy <= rule_.range(); ++dy)
      halfWidths_.push_back(rule_.counts()->halfWidth(dy));
  }

  State next(Point cell) const {
    const State state = states_[indexOf(cell)];
    if (rule_.isWide()) {
      const bool alive = rule_.isAlive(state);
      return rule_.after(state, rule_.counts()->lives(alive, aliveAround(cell) - (alive ? 1 : 0)),
                         false);
    }
    Cells3x3 alive = 0;
    Cells3x3 walls = 0;
    for (const Coord dy : {-1, 0, 1}) {
      for (const Coord dx : {-1, 0, 1}) {
        const State neighbour = states_[indexOf(cell + Point{dx, dy})];
        alive = 2 * alive + (rule_.isAlive(neighbour) ? 1 : 0);
        walls = 2 * walls + (neighbour != 0 && neighbour == rule_.wall() ? 1 : 0);
      }
    }
    return rule_.after(state, rule_.table()->transitions[alive],
                       (walls & neighboursIn(rule_.neighbourhood())) != 0);
  }

 private:
  std::size_t indexOf(Point cell) const {
    return (cell.y - area_.top) * area_.width() + cell.x - area_.left;
  }

  /// The cell itself included.
  int aliveAround(Point cell) const {
    int count = 0;
    Coord y = cell.y - rule_.range();
    for (const int half : halfWidths_) {
      const std::size_t middle = indexOf({cell.x, y++});
      count += aliveBefore_[middle + half + 1] - aliveBefore_[middle - half];
    }
    return count;
  }

  const Rule& rule_;
  Rect area_;
  std::vector<State> states_;  // in reading order
  std::vector<int> aliveBefore_{0};
  std::vector<int> halfWidths_;
};

Tile nextTile(const Board& board, Point position) {
  const State flipped = board.laws.rule.storesComplement(board.generation + 1) ? 1 : 0;
  const Rect cells = cellsOfTile(position).intersected(board.laws.grid.area());
  const Window window(board, cells);
  Tile next;
  for (Coord y = cells.top; y < cells.bottom; ++y) {
    for (Coord x = cells.left; x < cells.right; ++x) {
      if (const State state = window.next({x, y}) ^ flipped; state != 0)
        next.fill(static_cast<int>(y & (kTileSide - 1)), Word{1} << (x & (kTileSide - 1)), state);
    }
  }
  return next;
}

class ReferenceEngine final : public Engine {
 public:
  explicit ReferenceEngine(const MemoryBudget& budget) : budgetBytes_(budget.hostBytes()) {}

  Refusal load(const Board& board) override {
    board.laws.check();
    const Rect tiles = board.laws.grid.area().blocks(kTileLevel);
    board_ = board;
    return roomFor(board.laws.rule.fillsEmptySpace() ? tiles.width() * tiles.height()
                                                     : board.pattern.tileCount());
  }

  Refusal apply(const Edit& edit) override {
    const Pattern edited = edit.appliedTo(board_.pattern);
    if (Refusal refusal = roomFor(edited.tileCount())) return refusal;
    board_.pattern = edited;
    return {};
  }

  Refusal advance(Generation count, const Stop& stop) override {
    for (; count > 0; --count) {
      const auto tiles = tilesToStep(board_);
      if (Refusal refusal = roomFor(tiles.size())) return refusal;
      TileCollector next;
      for (const Point position : tiles) {
        if (stop.token.stop_requested()) return {};
        next.add(position, nextTile(board_, position));
      }
      board_.pattern = std::move(next).build();
      ++board_.generation;
      if (stop.requested()) break;
    }
    return {};
  }

  Generation generation() const override { return board_.generation; }
  Frame render(const Viewport& viewport) override { return lifescope::render(pattern(), viewport); }
  Totals totals() override { return {pattern().population(), pattern().bounds()}; }
  Pattern pattern() override { return board_.pattern; }

 private:
  Refusal roomFor(Population tiles) const {
    if (tiles <= budgetBytes_ / (2 * kPatternBytesPerTile)) return {};
    return {OverBudget("the host", budgetBytes_).what()};
  }

  std::uint64_t budgetBytes_;
  Board board_;
};

}  // namespace

std::unique_ptr<Engine> makeReferenceEngine(const MemoryBudget& budget) {
  return std::make_unique<ReferenceEngine>(budget);
}

}  // namespace lifescope
