#include "lifescope/engines/reference/reference_engine.hpp"

#include <array>
#include <unordered_set>

#include "lifescope/life/pattern_builder.hpp"

namespace lifescope {
namespace {

/// A tile's cells with a border of one cell: tile cell (x, y) is at [y + 1][x + 1].
using Window = std::array<std::array<State, kTileSide + 2>, kTileSide + 2>;

/// The tiles that hold a live cell or a neighbour of one. Nothing can happen in any other.
std::unordered_set<Point, PointHash> tilesToStep(const Board& board) {
  const Grid& grid = board.laws.grid;
  std::unordered_set<Point, PointHash> tiles;
  board.pattern.forEachTile([&](Point position, const Tile& tile) {
    tiles.insert(position);
    const Rect alive = boundsOf(tile.occupied()).translated(position * kTileSide);
    const Rect reach = alive.grown(1);
    if (!kUniverse.contains(reach)) throw BeyondUniverse();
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
  });
  return tiles;
}

/// `cells` is the part of the tile at `position` that is on the grid.
Window windowAround(const Board& board, Point position, const Rect& cells) {
  const Point corner = position * kTileSide;
  const Tile& tile = board.pattern.tileAt(position);
  Window window{};
  for (Coord y = cells.top - 1; y <= cells.bottom; ++y) {
    for (Coord x = cells.left - 1; x <= cells.right; ++x) {
      State& state = window[y - corner.y + 1][x - corner.x + 1];
      if (cells.contains(Point{x, y})) {
        state = tile.state(static_cast<int>(x - corner.x), static_cast<int>(y - corner.y));
      } else if (const auto source = board.laws.grid.source({x, y})) {
        state = board.pattern.state(*source);
      }
    }
  }
  return window;
}

Tile nextTile(const Board& board, Point position) {
  const Rule& rule = board.laws.rule;
  const bool complementNow = rule.storesComplement(board.generation);
  const bool complementNext = rule.storesComplement(board.generation + 1);
  const Rect cells = cellsOfTile(position).intersected(board.laws.grid.area());
  const Window window = windowAround(board, position, cells);
  const Rect part = cells.translated(Point{} - position * kTileSide);
  Bitmap next{};
  for (Coord y = part.top; y < part.bottom; ++y) {
    for (Coord x = part.left; x < part.right; ++x) {
      const auto alive = [&](int dx, int dy) {
        return static_cast<int>((window[y + 1 + dy][x + 1 + dx] != 0) != complementNow);
      };
      const int neighbours = alive(-1, -1) + alive(0, -1) + alive(1, -1) + alive(-1, 0) +
                             alive(1, 0) + alive(-1, 1) + alive(0, 1) + alive(1, 1);
      next[y] |= Word{rule.next(alive(0, 0) != 0, neighbours) != complementNext} << x;
    }
  }
  return Tile(next);
}

class ReferenceEngine final : public Engine {
 public:
  explicit ReferenceEngine(const MemoryBudget& budget) : budgetBytes_(budget.hostBytes()) {}

  void load(const Board& board) override {
    requireRoomFor(board.pattern.tileCount());
    board_ = board;
  }

  void apply(const Edit& edit) override {
    const Pattern edited = edit.appliedTo(board_.pattern);
    requireRoomFor(edited.tileCount());
    board_.pattern = edited;
  }

  void advance(Generation count, const Stop& stop) override {
    for (; count > 0; --count) {
      const auto tiles = tilesToStep(board_);
      requireRoomFor(tiles.size());
      TileCollector next;
      for (const Point position : tiles) {
        if (stop.token.stop_requested()) return;
        next.add(position, nextTile(board_, position));
      }
      board_.pattern = std::move(next).build();
      ++board_.generation;
      if (stop.requested()) return;
    }
  }

  Generation generation() const override { return board_.generation; }
  Frame render(const Viewport& viewport) override { return lifescope::render(pattern(), viewport); }
  Census census() override { return {pattern().population(), pattern().bounds()}; }
  Pattern pattern() override { return board_.pattern; }

 private:
  void requireRoomFor(Population tiles) const {
    if (tiles > budgetBytes_ / (2 * kPatternBytesPerTile))
      throw OverBudget("the host", budgetBytes_);
  }

  std::uint64_t budgetBytes_;
  Board board_;
};

}  // namespace

std::unique_ptr<Engine> makeReferenceEngine(const MemoryBudget& budget) {
  return std::make_unique<ReferenceEngine>(budget);
}

}  // namespace lifescope
