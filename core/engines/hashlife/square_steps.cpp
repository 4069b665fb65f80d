#include "core/engines/hashlife/square_steps.hpp"

#include <algorithm>

#include "core/engines/hashlife/conversion.hpp"

namespace lifescope::hashlife {
namespace {

constexpr int kQuarterSide = kLeafSide / 2;

/// The middle 32 cells of 32 rows.
LeafRows middleColumns(const Word* rows) {
  LeafRows middle;
  for (int y = 0; y < kLeafSide; ++y)
    middle[y] = static_cast<std::uint32_t>(rows[y] >> kQuarterSide);
  return middle;
}

}  // namespace

LeafStepper::LeafStepper(const NodeStore& store, const Rule& rule) {
  if (store.isFine()) {
    fine.emplace(rule);
  } else {
    logic = cpu::logicFor(CompiledRule(rule));
  }
}

Id SquareSteps::stepLeaves(Children leaves) {
  if (leaves_.fine)
    return maker_.branch(
        leaves_.fine->step(store_, leaves, jump_.phase, jump_.exponent == 0 ? 1 : 2),
        kFineLeafLevel);
  const int generations = 1 << std::min(jump_.exponent, kTileLevel - 2);
  const int rows = kLeafSide + 2 * generations;
  const std::size_t planes = leaves_.logic->planes();
  alignas(64) std::array<Word, std::size_t{cpu::kColumnWords} * kMostPlanes> column;
  for (std::size_t plane = 0; plane < planes; ++plane) {
    if (plane != 0) leaves = store_.higherOf(leaves);
    Word* end = std::copy_n(&bitmapOf(store_, leaves)[kQuarterSide - generations], rows,
                            &column[plane * cpu::kColumnWords]);
    std::fill_n(end, cpu::kMostLanes, 0);
  }
  leaves_.logic->stepColumn(jump_.phase, generations, column.data(), rows,
                            placeOf({0, generations}));
  Id leaf = kEmpty;
  for (std::size_t plane = planes; plane-- > 0;)
    leaf = maker_.leaf(middleColumns(&column[plane * cpu::kColumnWords]), leaf);
  return leaf;
}

Id SquareSteps::centreOfLeaves(const Children& leaves) {
  if (allEmpty(leaves)) return kEmpty;
  const Id higher = centreOfLeaves(store_.higherOf(leaves));
  return maker_.leaf(middleColumns(&bitmapOf(store_, leaves)[kQuarterSide]), higher);
}

Id SquareSteps::centreOf(const Children& children, int childLevel) {
  if (allEmpty(children)) return kEmpty;
  if (childLevel == store_.leafLevel())
    return leaves_.fine ? maker_.branch(middleOfFine(store_, children), kFineLeafLevel)
                        : centreOfLeaves(children);
  Children centre;
  for (int index = 0; index < 4; ++index)
    centre[index] = store_.childrenOf(children[index])[3 - index];
  return maker_.branch(centre, childLevel);
}

}  // namespace lifescope::hashlife
