// Birth and survival rules on vectors. A formula's one() gives the next cells of a line from the
// counts of the lines on either side, and its pair() those of two lines from four.
// Highway includes it once for each instruction set, so its guard toggles.
#if defined(LIFESCOPE_CPU_FORMULAS) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFESCOPE_CPU_FORMULAS
#undef LIFESCOPE_CPU_FORMULAS
#else
#define LIFESCOPE_CPU_FORMULAS
#endif

#include <array>

#include "core/engines/cpu/gates-inl.hpp"
#include "core/rules/rule.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifescope::cpu::HWY_NAMESPACE {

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

/// Cells with their two neighbours along a line. The compiler drops what a formula does not use.
struct Line {
  Vector cells;
  Count beside;
  Count all;
};

HWY_INLINE Line lineOf(Vector before, Vector cells, Vector after) {
  const Count beside = add(before, after);
  if constexpr (kHasTernaryGates)
    return {
        cells, beside, {gateOn<0x96>(before, cells, after), gateOn<0xe8>(before, cells, after)}};
  return {cells, beside, add(beside, cells)};
}

struct Pair {
  Vector upper;
  Vector lower;
};

class LifeFormula {
 public:
  static HWY_INLINE Vector one(const Count& before, const Line& own, const Count& after) {
    if constexpr (kHasTernaryGates) return ofPair(own.all, after, before, own.cells);
    const Count low = add(add(before.ones, after.ones), own.beside.ones);
    const Vector oddPairs = (before.twos ^ after.twos) ^ (own.beside.twos ^ low.twos);
    const Vector oneHalfOnly = (before.twos | after.twos) ^ (own.beside.twos | low.twos);
    return oddPairs & oneHalfOnly &
           (low.ones | own.cells);  // 2 or 3 neighbours is exactly one pair
  }

  static HWY_INLINE Pair pair(const Line& above, const Line& first, const Line& second,
                              const Line& below) {
    return {ofPair(first.all, second.all, above.all, first.cells),
            ofPair(first.all, second.all, below.all, second.cells)};
  }

 private:
  /// The circuits of rule/rule_circuits.cpp. What depends on `a` and `b` alone serves both lines.
  static HWY_INLINE Vector ofPair(const Count& a, const Count& b, const Count& outer,
                                  Vector cells) {
    if constexpr (kHasTernaryGates) {
      const Vector first = gateOn<0x2b>(b.twos, a.twos, a.ones);
      const Vector second = gateOn<0x81>(first, b.ones, a.ones);
      const Vector third = gateOn<0x69>(first, b.twos, a.twos);
      const Vector threeOrFour =
          gateOn<0x61>(gateOn<0x5c>(second, first, outer.ones), third, outer.twos);
      return gateOn<0xb0>(threeOrFour, gateOn<0x69>(outer.ones, b.ones, a.ones), cells);
    }
    const auto [ones, carry] = add(a.ones, b.ones);
    const Vector twos = a.twos ^ b.twos;
    const Vector anyOne = ones | outer.ones;
    const Vector inRange = ((carry ^ a.twos) | twos) ^ (anyOne & outer.twos);
    return hn::AndNot((carry ^ twos) ^ (anyOne ^ outer.twos),
                      inRange & ((ones ^ outer.ones) | cells));
  }
};

/// The next state as an exclusive-or of products. Entry [alive][n] is all ones if the product of
/// the count bits set in n, and of the cell itself if `alive`, is a term.
using Polynomial = std::array<std::array<Word, 9>, 2>;

inline Polynomial polynomialOf(const NearTable& rule) {
  Polynomial terms{};
  for (int term = 0; term <= 8; ++term) {
    // A term's coefficient is the exclusive-or of the function over all subsets of its factors.
    for (int count = 0; count <= term; ++count) {
      if ((count & ~term) != 0) continue;
      const Cells3x3 dead = (1U << (count > 4 ? count + 1 : count)) - 1 - (count > 4 ? kCentre : 0);
      if (rule.transitions[dead]) terms[0][term] ^= ~Word{0};
      if (rule.transitions[dead] != rule.transitions[dead | kCentre]) terms[1][term] ^= ~Word{0};
    }
  }
  return terms;
}

class PolynomialFormula {
 public:
  explicit PolynomialFormula(const Polynomial& terms) {
    for (std::size_t count = 0; count < always_.size(); ++count) {
      always_[count] = hn::Set(Tag(), terms[0][count]);
      ifAlive_[count] = hn::Set(Tag(), terms[1][count]);
    }
  }

  HWY_INLINE Vector one(const Count& before, const Line& own, const Count& after) const {
    const Vector cells = own.cells;
    const Count low = add(add(before.ones, after.ones), own.beside.ones);
    const Count high = add(add(before.twos, after.twos), own.beside.twos);
    const Count twos = add(low.twos, high.ones);
    const Count fours = add(twos.twos, high.twos);
    const auto term = [&](int n) HWY_ATTR { return always_[n] ^ (ifAlive_[n] & cells); };
    const auto twoTerms = [&](int n) HWY_ATTR { return term(n) ^ (term(n + 1) & low.ones); };
    const auto fourTerms = [&](int n)
                               HWY_ATTR { return twoTerms(n) ^ (twoTerms(n + 2) & twos.ones); };
    return fourTerms(0) ^ (fourTerms(4) & fours.ones) ^ (term(8) & fours.twos);
  }

  HWY_INLINE Pair pair(const Line& above, const Line& first, const Line& second,
                       const Line& below) const {
    return {one(above.all, first, second.all), one(first.all, second, below.all)};
  }

 private:
  std::array<Vector, 9> always_;
  std::array<Vector, 9> ifAlive_;
};

}  // namespace lifescope::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
