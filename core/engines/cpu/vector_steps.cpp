// Highway compiles this file once for each instruction set, by including it again.

#include "lifescope/engines/cpu/vector_steps.hpp"

#include <algorithm>
#include <array>
#include <bit>

// Vectors of these sets have no size, so they cannot be members; such machines have NEON too.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lifescope/engines/cpu/vector_steps.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h has to come first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifescope::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<Word, kMostLanes>;
using Vector = hn::Vec<Tag>;
constexpr int kLanes = hn::MaxLanes(Tag());

HWY_INLINE Vector load(const Word* at) {
  return hn::LoadU(Tag(), at);
}

/// For each cell, a number from 0 to 3.
struct Count {
  Vector ones;
  Vector twos;
};

HWY_INLINE Count add(Vector a, Vector b) {
  return {a ^ b, a & b};
}

HWY_INLINE Count add(const Count& two, Vector third) {
  return {two.ones ^ third, two.twos | (two.ones & third)};
}

// A rule's logic gives the next cells from the counts of the lines of three on either side, and of
// the two cells beside each cell in its own line.

struct LifeLogic {
  HWY_INLINE Vector operator()(const Count& before, const Count& beside, const Count& after,
                               Vector cells) const {
    const Count low = add(add(before.ones, after.ones), beside.ones);
    const Vector oddPairs = (before.twos ^ after.twos) ^ (beside.twos ^ low.twos);
    const Vector oneHalfOnly = (before.twos | after.twos) ^ (beside.twos | low.twos);
    return oddPairs & oneHalfOnly & (low.ones | cells);  // 2 or 3 neighbours is exactly one pair
  }
};

class PolynomialLogic {
 public:
  explicit PolynomialLogic(const CompiledRule::Polynomial& terms) {
    for (std::size_t count = 0; count < always_.size(); ++count) {
      always_[count] = hn::Set(Tag(), terms[0][count]);
      ifAlive_[count] = hn::Set(Tag(), terms[1][count]);
    }
  }

  HWY_INLINE Vector operator()(const Count& before, const Count& beside, const Count& after,
                               Vector cells) const {
    const Count low = add(add(before.ones, after.ones), beside.ones);
    const Count high = add(add(before.twos, after.twos), beside.twos);
    const Count twos = add(low.twos, high.ones);
    const Count fours = add(twos.twos, high.twos);
    const auto term = [&](int n) HWY_ATTR { return always_[n] ^ (ifAlive_[n] & cells); };
    const auto twoTerms = [&](int n) HWY_ATTR { return term(n) ^ (term(n + 1) & low.ones); };
    const auto fourTerms = [&](int n)
                               HWY_ATTR { return twoTerms(n) ^ (twoTerms(n + 2) & twos.ones); };
    return fourTerms(0) ^ (fourTerms(4) & fours.ones) ^ (term(8) & fours.twos);
  }

 private:
  std::array<Vector, Rule::kNeighbours + 1> always_;
  std::array<Vector, Rule::kNeighbours + 1> ifAlive_;
};

template <typename Logic>
HWY_INLINE void stepColumnOnce(const Logic& logic, Word* rows, int count) {
  for (int y = 0; y < count; y += kLanes) {
    const Vector cells = load(rows + y + 1);
    const Count beside = add(load(rows + y), load(rows + y + 2));
    const Count line = add(beside, cells);
    const Count west{hn::ShiftLeft<1>(line.ones), hn::ShiftLeft<1>(line.twos)};
    const Count east{hn::ShiftRight<1>(line.ones), hn::ShiftRight<1>(line.twos)};
    hn::StoreU(logic(west, beside, east, cells), Tag(), rows + y);
  }
}

HWY_INLINE Count addBeside(const Word* at) {
  const Vector cells = load(at);
  return add(hn::ShiftLeft<1>(cells) | hn::ShiftRight<63>(load(at - 1)),
             hn::ShiftRight<1>(cells) | hn::ShiftLeft<63>(load(at + 1)));
}

template <typename Logic>
HWY_INLINE void stepBlockWith(const Logic& logic, Block block, const Word* from, Word* to) {
  const std::ptrdiff_t stride = block.stride;
  for (int x = 0; x < block.words; x += kLanes) {
    // Going down keeps each row's sums in registers for the three rows that need them.
    const Vector mask = load(block.mask + x);
    const Word* in = from + block.first * stride + x;
    Word* out = to + block.first * stride + x;
    Count above = add(addBeside(in - stride), load(in - stride));
    Count beside = addBeside(in);
    Count own = add(beside, load(in));
#pragma GCC unroll 3
    for (int y = block.first; y < block.end; ++y, in += stride, out += stride) {
      const Count besideBelow = addBeside(in + stride);
      const Count below = add(besideBelow, load(in + stride));
      hn::StoreU(logic(above, beside, below, load(in)) & mask, Tag(), out);
      above = own;
      own = below;
      beside = besideBelow;
    }
  }
}

/// Reads rows `top` up to `bottom` of the 64 columns from `left`, all relative to a job's tile.
HWY_INLINE void gatherColumn(const packed::Job& job, const Bitmap* tiles, int left, int top,
                             int bottom, Word* HWY_RESTRICT out) {
  const int shift = left & (kTileSide - 1);
  for (int y = top; y < bottom;) {
    const int direction = (y + kTileSide) / kTileSide * 3 + (left < 0 ? 0 : 1);
    const int first = y & (kTileSide - 1);
    const int count = std::min(kTileSide - first, bottom - y);
    const Word* west = &tiles[job.around[direction]][first];
    const Word* east = &tiles[job.around[direction + 1]][first];
    for (int row = 0; row < count; ++row) {
      out[row] = west[row] >> shift | east[row] << 1 << (kTileSide - 1 - shift);
    }
    out += count;
    y += count;
  }
}

HWY_INLINE packed::Outcome compare(const Bitmap& before, const Bitmap& after, packed::Box stale) {
  Word columns = 0;
  Word alive = 0;
  for (int y = 0; y < kTileSide; ++y) {
    columns |= before[y] ^ after[y];
    alive |= after[y];
  }
  if (columns == 0) return {{}, alive != 0};
  Rect changed{std::countr_zero(columns), stale.top, kTileSide - std::countl_zero(columns),
               stale.bottom};
  while (before[changed.top] == after[changed.top]) ++changed.top;
  while (before[changed.bottom - 1] == after[changed.bottom - 1]) --changed.bottom;
  return {packed::Box::of(changed), alive != 0};
}

void stepColumn(const CompiledRule& rule, int phase, int generations, Word* rows, int count) {
  if (rule.isLife()) {
    for (int done = 1; done <= generations; ++done)
      stepColumnOnce(LifeLogic(), rows, count - 2 * done);
    return;
  }
  const std::array logic{PolynomialLogic(rule.polynomial(phase)),
                         PolynomialLogic(rule.polynomial(phase + 1))};
  for (int done = 1; done <= generations; ++done) {
    stepColumnOnce(logic[(done - 1) % 2], rows, count - 2 * done);
  }
}

packed::Outcome stepTile(const CompiledRule& rule, packed::Pass pass, const packed::Job& job,
                         const Bitmap* from, Bitmap* to) {
  const int margin = pass.generations;
  const auto [left, top, right, bottom] = job.stale;
  const int rows = bottom - top;
  Word* HWY_RESTRICT result = &to[job.slot()][top];
  HWY_ALIGN std::array<Word, kTileSide + 2 * packed::kDeep + kMostLanes> column;
  std::fill_n(column.begin() + rows + 2 * margin, kMostLanes, 0);
  for (int x = left; x < right; x += kTileSide - 2 * margin) {
    gatherColumn(job, from, x - margin, top - margin, bottom + margin, column.data());
    stepColumn(rule, pass.phase, margin, column.data(), rows + 2 * margin);
    const Word mask = bitRange(x, std::min<int>(right, x + kTileSide - 2 * margin));
    for (int y = 0; y < rows; ++y)
      result[y] = (result[y] & ~mask) | (column[y] >> margin << x & mask);
  }
  return compare(from[job.slot()], to[job.slot()], job.stale);
}

void stepBlock(const CompiledRule& rule, int phase, const Block& block, const Word* from,
               Word* to) {
  if (rule.isLife()) {
    stepBlockWith(LifeLogic(), block, from, to);
  } else {
    stepBlockWith(PolynomialLogic(rule.polynomial(phase)), block, from, to);
  }
}

}  // namespace
}  // namespace lifescope::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifescope::cpu {

HWY_EXPORT(stepColumn);
HWY_EXPORT(stepTile);
HWY_EXPORT(stepBlock);

void stepColumn(const CompiledRule& rule, int phase, int generations, Word* rows, int count) {
  HWY_DYNAMIC_DISPATCH(stepColumn)(rule, phase, generations, rows, count);
}

packed::Outcome stepTile(const CompiledRule& rule, packed::Pass pass, const packed::Job& job,
                         const Bitmap* from, Bitmap* to) {
  return HWY_DYNAMIC_DISPATCH(stepTile)(rule, pass, job, from, to);
}

void stepBlock(const CompiledRule& rule, int phase, const Block& block, const Word* from,
               Word* to) {
  HWY_DYNAMIC_DISPATCH(stepBlock)(rule, phase, block, from, to);
}

}  // namespace lifescope::cpu
#endif
