#include "core/lab/check.hpp"

#include <bit>
#include <numeric>

#include "core/engines/catalogue.hpp"
#include "core/life/soup.hpp"

namespace lifescope::lab {
namespace {

Coord roundedUp(Coord value, Coord unit) {
  return divideRoundingUp(value, unit) * unit;
}

Cells expectedAfter(const Board& board, Size size, Generation generations) {
  // The reference takes too long on large boards. The tests hold the CPU engine to it.
  constexpr double kMostReferenceUpdates = 4e6;
  const bool small = size.cells() * static_cast<double>(generations) <= kMostReferenceUpdates;
  const auto engine = makeEngine({small ? EngineKind::Reference : EngineKind::Cpu});
  require(engine->load(board));
  require(engine->advance(generations, {}));
  return {size, engine->pattern()};
}

std::optional<WrongCell> firstWrong(const Cells& before, const Cells& expected,
                                    const Result& result, Topology edges, Coord reach) {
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
  const Rect inner = Rect::centred(columns, rows).grown(-reach);
  wrong.onlyAtEdges = !odd && !inner.empty() &&
                      expected.pattern().clipped(inner) == result.cells.pattern().clipped(inner);
  wrong.expected = expected.alive(wrong.cell);
  wrong.actual = oddFirst ? odd->value : std::uint32_t{!wrong.expected};
  for (int index = 0; index < 9; ++index) {
    const Point near = wrong.cell + Point{index % 3 - 1, index / 3 - 1};
    const Point wrapped{(near.x + columns) % columns, (near.y + rows) % rows};

    wrong.neighbourhood.at(index) =
        (near == wrapped || edges == Topology::Torus) && before.alive(wrapped);
  }
  return wrong;
}

}  // namespace

bool Checker::passesSmallBoards(Size main) {
  opencl::Extent local = settings_.workSize(main, remote_.limits()).local();
  local.resize(2, 1);
  if (settings_.dimensions == 2 && settings_.rowFirst) std::swap(local[0], local[1]);
  const auto alongX = static_cast<Coord>(local[0]);
  struct Trial {
    Size size;
    double density;
    Coord share = 1;  // of each side that the soup takes
  };
  // Wide, tall and odd, so that swapped sides and assumed powers of two show. The last is mostly
  // empty, for kernels that take short cuts there.
  for (const auto& [wanted, density, share] :
       {Trial{{96, 40}, 0.5}, {{37, 53}, 0.3}, {{160, 135}, 0.75}, {{320, 290}, 0.5, 16}}) {
    Coord across = roundedUp(wanted.columns, settings_.cellsPerItem()) / settings_.cellsPerItem();
    if (settings_.dimensions == 2) across = roundedUp(across, alongX);
    const Coord itemsDown = settings_.dimensions == 2 ? static_cast<Coord>(local[1])
                                                      : alongX / std::gcd(alongX, across);
    const Coord down =
        roundedUp(roundedUp(wanted.rows, settings_.rowsPerItem) / settings_.rowsPerItem, itemsDown);
    const Size size{across * settings_.cellsPerItem(), down * settings_.rowsPerItem};
    if (!passes(size, Soup{size.columns / share, size.rows / share, density, seed_}.pattern()))
      return false;
  }
  return true;
}

bool Checker::passes(Size size) {
  return passes(size, Soup{size.columns, size.rows, 0.5, seed_}.pattern());
}

bool Checker::passes(Size size, const Pattern& soup) {
  const opencl::WorkSize work = settings_.workSize(size, remote_.limits());

  const Cells before(size, soup);
  // On one board, a read beyond the buffer finds life and so cannot pass for a dead edge.
  remote_.load(before, work, ++seed_ == 2);
  remote_.run(1);
  if (seed_ == 1) printed_ = remote_.printed();
  const Result result = remote_.fetch();
  const std::vector<Topology> candidates =
      edges_ ? std::vector{*edges_} : std::vector{Topology::Torus, Topology::Plane};
  wrong_.reset();
  for (const Topology edges : candidates) {
    const Board board{{{}, Grid({edges, size.columns, size.rows})}, soup};
    const auto wrong = firstWrong(before, expectedAfter(board, size, settings_.generations), result,
                                  edges, settings_.generations);
    if (wrong && wrong_ && wrong->count >= wrong_->count) continue;
    edges_ = edges;
    wrong_ = wrong;
    if (!wrong) return true;
  }
  return false;
}

}  // namespace lifescope::lab
