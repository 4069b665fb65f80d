#include "core/rules/families/larger_than_life.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/life/numbers.hpp"
#include "core/rules/families/generations.hpp"
#include "core/rules/table_notation.hpp"
#include "core/text/text.hpp"

namespace lifescope::families {
namespace {

using Intervals = std::vector<WideCounts::Interval>;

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
void takeFiveNumbers(Scanner& text, LargerThanLife& rule) {
  const int most = rule.counts.neighbourCount() + 1;
  rule.asLists = false;
  rule.counts.countsCentre = true;
  for (Intervals* intervals : {&rule.counts.birth, &rule.counts.survival}) {
    text.expect(",");
    const int low = text.number("neighbour count", 0, most);
    text.expect(",");
    intervals->push_back({low, text.number("neighbour count", low, most)});
  }
}

void takeFields(Scanner& text, LargerThanLife& rule) {
  WideCounts& counts = rule.counts;
  text.expect(",");
  text.expect("C");
  rule.states = std::max(2, text.number("number of states", 0, Definition::kMostStates));
  text.expect(",");
  rule.asLists = !text.skip("m");
  if (!rule.asLists) {
    counts.countsCentre = text.number("value of M", 0, 1) == 1;
    text.expect(",");
  }
  const int most = counts.neighbourCount() + (counts.countsCentre ? 1 : 0);
  text.expect("S");
  counts.survival = takeIntervals(text, most);
  text.expect("B");
  counts.birth = takeIntervals(text, most);
  if (text.skip("n")) text.take();
}

}  // namespace

// "R5,C0,M1,S34..58,B34..45,NM", "R5,C2,S33-57,B34-45" or "5,34,45,34,58".
std::optional<LargerThanLife> LargerThanLife::read(Scanner text) {
  const bool bare = text.hasNumberAfter("") && std::ranges::count(text.rest(), ',') > 1;
  if (!bare && !text.hasNumberAfter("r") && text.spelling() != "r") return std::nullopt;
  text.skip("r");
  LargerThanLife rule{{.neighbourhood = neighbourhoodOf(text)}};
  rule.counts.range = text.number("range", 1, WideCounts::kLongestRange);
  bare ? takeFiveNumbers(text, rule) : takeFields(text, rule);
  text.expectEnd();
  return rule;
}

std::string LargerThanLife::text() const {
  const auto spell = [this](const Intervals& intervals) {
    std::string text;
    for (const auto [low, high] : intervals) {
      text += fmt::format("{}{}", text.empty() ? "" : ",", low);
      if (high != low || (!asLists && intervals.size() == 1))
        text += fmt::format("{}{}", asLists ? "-" : "..", high);
    }
    return text;
  };
  const std::array shapes{asLists ? "" : ",NM", ",NN", "", ",NC"};
  return fmt::format("R{},C{},{}S{},B{}{}", counts.range, asLists || states > 2 ? states : 0,
                     asLists ? "" : fmt::format("M{:d},", counts.countsCentre),
                     spell(counts.survival), spell(counts.birth),
                     shapes.at(static_cast<std::size_t>(counts.neighbourhood)));
}

std::string LargerThanLife::explanation() const {
  const auto inWords = [](const Intervals& intervals) {
    std::vector<std::string> items;
    for (const auto [low, high] : intervals)
      items.push_back(formatSigned(low) + (high == low ? "" : " to " + formatSigned(high)));
    return items;
  };
  constexpr std::array kShapes{"square", "diamond", "", "circle"};
  return fmt::format(
      "{} Its neighbours are the {} cells of a {} of range {}.{}",
      notation::explanationOf(inWords(counts.birth), inWords(counts.survival), counts.countsCentre),
      formatSigned(counts.neighbourCount()),
      kShapes.at(static_cast<std::size_t>(counts.neighbourhood)), counts.range,
      explanationOfFading(states));
}

Definition LargerThanLife::definition() const {
  // Under B0 its cells are stored as they are, which a table's are not.
  if (counts.range > 1 || counts.lives(false, 0)) return {counts, fadingStates(states)};
  NearTable table{.neighbourhood = counts.neighbourhood};
  for (Cells3x3 square = 0; square < kArrangements; ++square) {
    table.transitions[square] = counts.lives(
        (square & kCentre) != 0, std::popcount(square & neighboursIn(counts.neighbourhood)));
  }
  return {table, fadingStates(states)};
}

}  // namespace lifescope::families
