#include "core/rules/rule_notation.hpp"
#include "core/text/text.hpp"

namespace lifescope::notation {
namespace {

using Intervals = std::vector<WideRule::Interval>;

/// The neighbourhood limits the counts, and is written after them.
Neighbourhood neighbourhoodOf(Scanner text) {
  while (!text.rest().empty()) {
    if (text.take() != 'n') continue;
    if (text.skip("m")) break;
    if (text.skip("n")) return Neighbourhood::VonNeumann;
    if (text.skip("c")) return Neighbourhood::Circular;
    if (text.rest().empty()) text.unexpected("M, N or C expected");
    text.fail("the neighbourhood " + quotedExcerpt(text.rest().substr(0, 1)) + " is not supported",
              "M for Moore, N for von Neumann and C for circular allowed");
  }
  return Neighbourhood::Moore;
}

/// "2-3,5," or "34..58,", with the comma that parts it from the next field.
Intervals takeIntervals(Scanner& text, int most) {
  Intervals intervals;
  while (isDigit(text.peek())) {
    const int low = text.number("neighbour count", 0, most);
    const bool more = text.skip("..") || text.skip("-");
    intervals.push_back({low, more ? text.number("neighbour count", low, most) : low});
    if (!text.skip(",")) return intervals;
  }
  if (intervals.empty()) text.skip(",");
  return intervals;
}

/// Evans's own order: the range, and then the least and most of birth and of survival.
void takeFiveNumbers(Scanner& text, Rule& rule) {
  const int most = rule.neighbourCount() + 1;
  rule.wide->notation = WideRule::Notation::WithCentre;
  for (Intervals* intervals : {&rule.wide->birth, &rule.wide->survival}) {
    text.expect(",");
    const int low = text.number("neighbour count", 0, most);
    text.expect(",");
    intervals->push_back({low, text.number("neighbour count", low, most)});
  }
}

void takeFields(Scanner& text, Rule& rule) {
  using enum WideRule::Notation;
  WideRule& wide = *rule.wide;
  text.expect(",");
  text.expect("C");
  rule.states = std::max(2, text.number("number of states", 0, Rule::kMostStates));
  text.expect(",");
  if (text.skip("m")) {
    wide.notation = text.number("value of M", 0, 1) == 1 ? WithCentre : WithoutCentre;
    text.expect(",");
  }
  const int most = rule.neighbourCount() + (wide.notation == WithCentre ? 1 : 0);
  text.expect("S");
  wide.survival = takeIntervals(text, most);
  text.expect("B");
  wide.birth = takeIntervals(text, most);
  if (text.skip("n")) text.take();
}

}  // namespace

Rule parseWide(Scanner& text) {
  const bool labelled = text.skip("r");
  Rule rule{.transitions = {},
            .neighbourhood = neighbourhoodOf(text),
            .wide = WideRule{text.number("range", 1, WideRule::kLongestRange)}};
  labelled ? takeFields(text, rule) : takeFiveNumbers(text, rule);
  for (Cells3x3 square = 0; square < kArrangements && !rule.isWide(); ++square) {
    rule.transitions[square] = rule.wide->lives(
        (square & kCentre) != 0, std::popcount(square & neighboursIn(rule.neighbourhood)));
  }
  return rule;
}

}  // namespace lifescope::notation
