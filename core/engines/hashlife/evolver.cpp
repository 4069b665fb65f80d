#include "core/engines/hashlife/evolver.hpp"

#include <algorithm>
#include <vector>

#include "core/engines/hashlife/conversion.hpp"

namespace lifescope::hashlife {
namespace {

constexpr int kQuarterSide = kLeafSide / 2;
constexpr unsigned kResultsPerPause = 256;
constexpr std::uint8_t kOddGenerationTag = 0xfe;

/// The two by two block at (x, y) of ids that are laid out in rows of `width`.
template <std::size_t Size>
Children blockAt(const std::array<Id, Size>& ids, int width, int x, int y) {
  const int first = y * width + x;
  return {ids[first], ids[first + 1], ids[first + width], ids[first + width + 1]};
}

/// The middle 32 cells of 32 rows.
LeafRows middleColumns(const Word* rows) {
  LeafRows middle;
  for (int y = 0; y < kLeafSide; ++y)
    middle[y] = static_cast<std::uint32_t>(rows[y] >> kQuarterSide);
  return middle;
}

}  // namespace

std::optional<Subtree> Evolver::jump(Subtree root, Generation from, int exponent,
                                     const Stop& stop) {
  root_ = root;
  exponent_ = exponent;
  phase_ = rule_.phaseAt(from);
  stop_ = stop;
  try {
    if (store_.needsUpkeep()) pause();
    // The result is the middle half, and in the jump life can spread by an eighth of the side.
    const Subtree padded = expanded(store_, root, std::max(root.level + 2, exponent + 3));
    untilPause_ = kResultsPerPause;
    const Id result = resultOf(padded.id, padded.level);
    abandon();
    return tightened(store_, {result, padded.level - 1});
  } catch (const Stopped&) {
    return std::nullopt;
  }
}

void Evolver::pause() {
  untilPause_ = kResultsPerPause;
  if (store_.needsUpkeep()) {
    std::vector<Subtree> roots{root_};
    for (int level = kTileLevel; level < kLevels; ++level) {
      const Work& work = work_[level];
      roots.push_back({work.square, level});
      if (level == kTileLevel) continue;
      for (const Id id : work.parts) roots.push_back({id, level - 2});
      for (const Id id : work.quarters) roots.push_back({id, level - 2});
    }
    if (!store_.upkeep(roots, stop_)) throw Stopped();
  }
  if (stop_.requested()) throw Stopped();
}

inline Id Evolver::resultOf(Id square, int level) {
  if (square == kEmpty) return kEmpty;
  // A square can see no further ahead than a quarter of its side.
  const auto tag =
      phase_ != 0 ? kOddGenerationTag : static_cast<std::uint8_t>(std::min(exponent_, level - 2));
  Branch& branch = store_[square];
  if (branch.resultTag != tag) {
    branch.result = computeResult(square, level);
    branch.resultTag = tag;
  }
  return branch.result;
}

Id Evolver::computeResult(Id square, int level) {
  Work& work = work_[level];
  work.square = square;
  if (--untilPause_ == 0 || store_.needsUpkeep()) pause();
  const Children& children = store_.childrenOf(square);
  if (level == kTileLevel) return stepLeaves(children);

  std::array<Id, 16> grandchildren;
  for (int index = 0; index < 4; ++index) {
    const Children& inner = store_.childrenOf(children[index]);
    Id* corner = &grandchildren[(index >> 1) * 8 + (index & 1) * 2];
    corner[0] = inner[0];
    corner[1] = inner[1];
    corner[4] = inner[2];
    corner[5] = inner[3];
  }
  for (const int index : {1, 3, 4, 5, 7})
    store_.prefetch(blockAt(grandchildren, 4, index % 3, index / 3), level - 1);
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 3; ++x) {
      const bool isChild = x != 1 && y != 1;
      const Id part =
          isChild ? children[y + x / 2] : store_.branch(blockAt(grandchildren, 4, x, y), level - 1);
      work.parts[y * 3 + x] = resultOf(part, level - 1);
    }
  }
  const bool jumpsAgain = exponent_ >= level - 2;
  for (int index = 0; index < 4 && jumpsAgain; ++index)
    store_.prefetch(blockAt(work.parts, 3, index & 1, index >> 1), level - 1);
  for (int index = 0; index < 4; ++index) {
    const Children block = blockAt(work.parts, 3, index & 1, index >> 1);
    work.quarters[index] = jumpsAgain ? resultOf(store_.branch(block, level - 1), level - 1)
                                      : centreOf(block, level - 2);
  }
  return store_.branch(work.quarters, level - 1);
}

Id Evolver::stepLeaves(Children leaves) {
  const int generations = 1 << std::min(exponent_, kTileLevel - 2);
  const int rows = kLeafSide + 2 * generations;
  const std::size_t planes = logic_->planes();
  alignas(64) std::array<Word, std::size_t{cpu::kColumnWords} * kMostPlanes> column;
  for (std::size_t plane = 0; plane < planes; ++plane) {
    if (plane != 0) leaves = store_.higherOf(leaves);
    Word* end = std::copy_n(&bitmapOf(store_, leaves)[kQuarterSide - generations], rows,
                            &column[plane * cpu::kColumnWords]);
    std::fill_n(end, cpu::kMostLanes, 0);
  }
  logic_->stepColumn(phase_, generations, column.data(), rows);
  Id leaf = kEmpty;
  for (std::size_t plane = planes; plane-- > 0;)
    leaf = store_.leaf(middleColumns(&column[plane * cpu::kColumnWords]), leaf);
  return leaf;
}

Id Evolver::centreOfLeaves(const Children& leaves) {
  if (leaves == Children{}) return kEmpty;
  const Id higher = centreOfLeaves(store_.higherOf(leaves));
  return store_.leaf(middleColumns(&bitmapOf(store_, leaves)[kQuarterSide]), higher);
}

Id Evolver::centreOf(const Children& children, int childLevel) {
  if (children == Children{}) return kEmpty;
  if (childLevel == kLeafLevel) return centreOfLeaves(children);
  Children centre;
  for (int index = 0; index < 4; ++index)
    centre[index] = store_.childrenOf(children[index])[3 - index];
  return store_.branch(centre, childLevel);
}

}  // namespace lifescope::hashlife
