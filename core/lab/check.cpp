#include "lifescope/lab/check.hpp"

#include <bit>
#include <numeric>

#include "lifescope/engines/catalogue.hpp"
#include "lifescope/life/soup.hpp"

namespace lifescope::lab {
namespace {

Coord roundedUp(Coord value, Coord unit) {
  return (value + unit - 1) / unit * unit;
}

Cells expectedAfter(const Board& board, Size size, Generation generations) {
  // The reference takes too long on large boards. The tests hold the CPU engine to it.
  constexpr double kMostReferenceUpdates = 4e6;
  const bool small = size.cells() * static_cast<double>(generations) <= kMostReferenceUpdates;
  const auto engine = makeEngine({small ? EngineKind::Reference : EngineKind::Cpu});
  engine->load(board);
  engine->advance(generations, {});
  return {size, engine->pattern()};
}

std::optional<WrongCell> firstWrong(const Cells& before, const Cells& expected,
                                    const Result& result, Topology edges) {
  const auto [columns, rows] = before.size;
  WrongCell wrong{.board = before.size, .cell = {0, rows}};
  for (Coord index = std::ssize(expected.words) - 1; index >= 0; --index) {
    const std::uint32_t differing = expected.words[index] ^ result.cells.words[index];
    wrong.count += std::popcount(differing);
    if (differing != 0)
      wrong.cell = {index % before.pitch() * 32 + std::countr_zero(differing),
                    index / before.pitch()};
  }
  const auto& odd = result.oddity;
  const bool oddFirst =
      odd && std::pair(odd->cell.y, odd->cell.x) <= std::pair(wrong.cell.y, wrong.cell.x);
  if (oddFirst) wrong.cell = odd->cell;
  if (wrong.cell.y == rows) return std::nullopt;
  wrong.count = std::max<Population>(wrong.count, 1);
  wrong.expected = expected.alive(wrong.cell);
  wrong.actual = oddFirst ? odd->value : std::uint32_t{!wrong.expected};
  for (int index = 0; index < 9; ++index) {
    const Point near = wrong.cell + Point{index % 3 - 1, index / 3 - 1};
    const Point wrapped{(near.x + columns) % columns, (near.y + rows) % rows};
    wrong.onEdge = wrong.onEdge || near != wrapped;
    wrong.neighbourhood.at(index) =
        (near == wrapped || edges == Topology::Torus) && before.alive(wrapped);
  }
  return wrong;
}

}  // namespace

bool Checker::passesSmallBoards(Size main) {
  opencl::Extent local = settings_.workSize(main, remote_.limits()).local();
  local.resize(2, 1);
  const auto alongX = static_cast<Coord>(local[0]);
  struct Trial {
    Size size;
    double density;
  };
  // Wide, tall and odd, so that swapped sides and assumed powers of two show.
  for (const auto& [wanted, density] :
       {Trial{{96, 40}, 0.5}, {{37, 53}, 0.3}, {{160, 135}, 0.75}}) {
    Coord across = roundedUp(wanted.columns, settings_.cellsPerItem()) / settings_.cellsPerItem();
    if (settings_.dimensions == 2) across = roundedUp(across, alongX);
    const Coord itemsDown = settings_.dimensions == 2 ? static_cast<Coord>(local[1])
                                                      : alongX / std::gcd(alongX, across);
    const Coord down =
        roundedUp(roundedUp(wanted.rows, settings_.rowsPerItem) / settings_.rowsPerItem, itemsDown);
    if (!passes({across * settings_.cellsPerItem(), down * settings_.rowsPerItem}, density))
      return false;
  }
  return true;
}

bool Checker::passes(Size size, double density) {
  const opencl::WorkSize work = settings_.workSize(size, remote_.limits());
  const Pattern soup = Soup{size.columns, size.rows, density, ++seed_}.pattern();
  const Cells before(size, soup);
  remote_.load(before, work);
  remote_.run(1);
  const Result result = remote_.fetch();
  const std::vector<Topology> candidates =
      edges_ ? std::vector{*edges_} : std::vector{Topology::Torus, Topology::Plane};
  wrong_.reset();
  for (const Topology edges : candidates) {
    const Board board{{{}, Grid({edges, size.columns, size.rows})}, soup};
    const auto wrong =
        firstWrong(before, expectedAfter(board, size, settings_.generations), result, edges);
    if (wrong && wrong_ && wrong->count >= wrong_->count) continue;
    edges_ = edges;
    wrong_ = wrong;
    if (!wrong) return true;
  }
  return false;
}

}  // namespace lifescope::lab
