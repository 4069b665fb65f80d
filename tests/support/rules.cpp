#include "tests/support/rules.hpp"

#include <fmt/format.h>

#include "core/life/pattern_builder.hpp"
#include "core/rules/hensel.hpp"

namespace lifescope::test {

Rule randomRule(Random& random, Family family) {
  if (family == Family::Wolfram) return Rule::parse(fmt::format("W{}", 2 + random() % 127 * 2));
  NearTable rule;
  if (family == Family::Hexagonal) rule.neighbourhood = Neighbourhood::Hexagonal;
  if (family == Family::VonNeumann) rule.neighbourhood = Neighbourhood::VonNeumann;
  Transitions outcomes;
  for (Cells3x3 square = 1; square < kArrangements; ++square) outcomes[square] = random() % 2 == 0;
  for (Cells3x3 square = 0; square < kArrangements; ++square) {
    Cells3x3 kind = std::popcount(square & neighboursIn(rule.neighbourhood));
    if (family == Family::Isotropic) kind = hensel::conditionOf(square).example;
    if (family == Family::Map) kind = square;
    rule.transitions[square] = outcomes[kind | (square & kCentre)];
  }
  return Rule::of(rule);
}

Rule randomWideRule(Random& random, int range, char shape, int states) {
  const int all =
      Rule::parse(fmt::format("R{},C2,S,B0,N{}", range, shape)).counts()->neighbourCount();
  const auto share = [&](Coord from, Coord to) {
    return std::max<Coord>(1, all * between(random, from, to) / 100);
  };
  const std::array counts{share(15, 35), share(45, 70), share(25, 38), share(42, 55)};
  return Rule::parse(fmt::format("R{},C{},M{},S{}..{},B{}..{},N{}", range, states, random() % 2,
                                 counts[0], counts[1], counts[2], counts[3], shape));
}

Rule withStates(const Rule& rule, int states) {
  return Rule::of(*rule.table(), states);
}

Pattern soupFor(const Rule& rule, Coord width, Coord height, std::uint64_t seed) {
  Random random(seed);
  PatternBuilder others;
  const Rect area = Rect::centred(width, height);
  for (Coord left = width * height / 12; left > 0; --left) {
    const Point cell{between(random, area.left, area.right - 1),
                     between(random, area.top, area.bottom - 1)};
    others.set(cell, static_cast<State>(between(random, 1, rule.states() - 1)));
  }
  return soup(width, height, seed).united(std::move(others).build());
}

}  // namespace lifescope::test
