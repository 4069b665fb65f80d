#include "app/document/welcome.hpp"

#include <thread>

#include "app/widgets/translation.hpp"
#include "core/editing/operations.hpp"
#include "core/life/pattern_builder.hpp"
#include "core/life/soup.hpp"

namespace lifescope::ui {
namespace {

constexpr Coord kRadius = kTileSide;
/// Between kaleidoscopes. A multiple of a tile's side, so that they are copied whole.
constexpr Coord kPitch = 3 * kTileSide;
constexpr Coord kDifferentAcross = 5;

/// A disc of random cells around the origin, with the symmetry of a square.
Pattern kaleidoscope(std::uint64_t seed) {
  const Pattern soup = Soup{2 * kRadius, 2 * kRadius, 0.35, seed}.pattern();
  PatternBuilder eighth;
  for (Coord y = 0; y < kRadius; ++y) {
    for (Coord x = y; x * x + y * y < kRadius * kRadius; ++x) {
      if (soup.state({x, y}) != 0) eighth.set({x, y});
    }
  }
  return Symmetry(Symmetry::Kind::Eightfold, Rect::centred(2, 2))
      .completed(std::move(eighth).build());
}

Coord sideFor(const MemoryBudget& budget) {
  constexpr unsigned kManyThreads = 8;
  constexpr std::uint64_t kBoardsInBudget = 64;  // for its engines, their samples and its past
  Coord side = std::thread::hardware_concurrency() >= kManyThreads ? 8192 : 4096;
  while (side > 512 && kBoardsInBudget * side * side / 8 > budget.hostBytes()) side /= 2;
  return side;
}

}  // namespace

formats::PatternFile welcomePattern(const MemoryBudget& budget) {
  constexpr std::uint64_t kFirstSeed = 229;  // the middle stays lively for thousands of generations
  std::vector<Pattern> different(kDifferentAcross * kDifferentAcross);
  for (std::size_t index = 0; index < different.size(); ++index)
    different[index] = kaleidoscope(kFirstSeed + index);
  const Coord side = sideFor(budget);
  const Coord reach = (side / 2 - kRadius) / kPitch;
  TileCollector cells;
  for (Coord row = -reach; row <= reach; ++row) {
    for (Coord column = -reach; column <= reach; ++column) {
      // The whole board is mirrored too, so that the middle stays symmetric for ever.
      const Pattern& disc = different[std::abs(row) % kDifferentAcross * kDifferentAcross +
                                      std::abs(column) % kDifferentAcross];
      disc.forEachTile([&](Point position, const Tile& tile) {
        cells.add(position + tileOf(Point{column, row} * kPitch), tile);
      });
    }
  }
  const QString about =
      Tr::tr("Random discs with the symmetry of a square, which Life keeps until they meet.");
  return {.board = {{{}, Grid::torus(side, side)}, std::move(cells).build()},
          .notes = {Tr::tr("Kaleidoscopes").toStdString(),
                    "",
                    {about.toStdString(), "[[ ZOOM 3 AUTOSTART ]]"}}};
}

}  // namespace lifescope::ui
