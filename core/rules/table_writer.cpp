#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/life/numbers.hpp"
#include "core/rules/hensel.hpp"
#include "core/rules/table_notation.hpp"
#include "core/text/text.hpp"

namespace lifescope::notation {
namespace {

std::optional<int> wolframNumberOf(const NearTable& table) {
  int number = 0;
  for (Cells3x3 above = 1; above < 8; ++above)
    number |= (table.transitions[above << 6] ? 1 : 0) << above;
  if (table.neighbourhood != Neighbourhood::Moore ||
      table.transitions != wolframTransitions(number))
    return std::nullopt;
  return number;
}

/// Whether counts with their letters can say all of it.
bool hasConditions(const NearTable& table) {
  return hensel::isIsotropic(table.transitions, table.neighbourhood);
}

/// Those of survival or birth: "2-a3".
std::string conditionsOf(const NearTable& table, bool alive) {
  const Cells3x3 centre = alive ? kCentre : 0;
  const Cells3x3 neighbours = neighboursIn(table.neighbourhood);
  std::string text;

  for (int count = 0; count <= std::popcount(neighbours); ++count) {
    std::array<std::string, 2> letters;  // of the conditions that do not hold, and that do
    for (const hensel::Condition& condition : hensel::conditions(table.neighbourhood)) {
      if (condition.count() == count)
        letters[table.transitions[condition.example | centre] ? 1 : 0] += condition.letter;
    }
    const auto& [without, with] = letters;
    if (!with.empty()) text += std::to_string(count);
    if (!with.empty() && !without.empty())
      text += with.size() <= without.size() + (table.neighbourhood == Neighbourhood::Moore ? 1 : 0)
                  ? with
                  : "-" + without;
  }
  return text;
}

std::string mapText(const NearTable& table) {
  std::string digits(mapLength(table.neighbourhood), 0);
  for (Cells3x3 square = 0; square < kArrangements; ++square) {
    const std::size_t bit = mapIndexOf(square, table.neighbourhood);
    if (table.transitions[square]) digits[bit / 6] |= static_cast<char>(32 >> bit % 6);
  }
  for (char& digit : digits) digit = kBase64[static_cast<unsigned char>(digit)];
  return "MAP" + digits;
}

std::string anyOf(const std::vector<std::string>& items) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} or {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

/// "2 (not in shape a)" and "3"
std::vector<std::string> countsInWords(const NearTable& table, bool alive) {
  std::vector<std::string> items;
  const std::string conditions = conditionsOf(table, alive);
  for (auto digit = conditions.begin(); digit != conditions.end();) {
    const auto next = std::find_if(digit + 1, conditions.end(), isDigit);
    std::string_view letters(digit + 1, next);
    const char* lead = skipPrefix(letters, "-") ? "not in" : "only in";
    items.emplace_back(1, *digit);
    if (!letters.empty()) {
      items.back() += fmt::format(" ({} shape{} {})", lead, letters.size() > 1 ? "s" : "",
                                  fmt::join(letters, ", "));
    }
    digit = next;
  }
  return items;
}

std::string conditionsInWords(const NearTable& table) {
  if (hasConditions(table))
    return explanationOf(countsInWords(table, false), countsInWords(table, true), false);
  if (const auto number = wolframNumberOf(table)) {
    return fmt::format(
        "Wolfram's one-dimensional rule {}: each row grows from the three cells "
        "above it, and live cells stay.",
        *number);
  }
  return "Each arrangement of a cell and its neighbours has an outcome of its own, and turning "
         "a pattern can change what it does.";
}

}  // namespace

std::size_t mapIndexOf(Cells3x3 square, Neighbourhood neighbourhood) {
  std::size_t index = 0;
  for (Cells3x3 cell = kArrangements / 2; cell != 0; cell /= 2) {
    if (((neighboursIn(neighbourhood) | kCentre) & cell) != 0)
      index = 2 * index + ((square & cell) != 0 ? 1 : 0);
  }
  return index;
}

std::size_t mapLength(Neighbourhood neighbourhood) {
  return divideRoundingUp(mapIndexOf(kArrangements - 1, neighbourhood) + 1, 6);
}

Transitions wolframTransitions(int number) {
  Transitions transitions;
  for (Cells3x3 square = 0; square < kArrangements; ++square)
    transitions[square] = (square & kCentre) != 0 || (number >> (square >> 6) & 1) != 0;
  return transitions;
}

std::string textOf(const NearTable& table, int states) {
  if (!hasConditions(table)) {
    if (states > 2) return fmt::format("{}/{}", mapText(table), states);
    const auto number = wolframNumberOf(table);
    return number ? fmt::format("W{}", *number) : mapText(table);
  }
  constexpr std::array kShapes{"", "V", "H"};
  return fmt::format(fmt::runtime(states > 2 ? "{1}/{0}/{2}{3}" : "B{0}/S{1}{3}"),
                     conditionsOf(table, false), conditionsOf(table, true), states,
                     kShapes.at(static_cast<std::size_t>(table.neighbourhood)));
}

std::string textForGolly(const NearTable& table, int states, bool takesWolfram) {
  const bool isHexagonal = table.neighbourhood == Neighbourhood::Hexagonal;
  if ((isHexagonal ? table.isTotalistic() : hasConditions(table)) || (takesWolfram && !isHexagonal))
    return textOf(table, states);
  return mapText(table) + (states > 2 ? fmt::format("/{}", states) : "");
}

std::string explanationOf(const NearTable& table) {
  constexpr std::array kShapes{"", " Only the 4 cells that share an edge are neighbours.",
                               " Cells are hexagons, with 6 neighbours."};
  return conditionsInWords(table) + kShapes.at(static_cast<std::size_t>(table.neighbourhood));
}

std::string explanationOf(const std::vector<std::string>& birth,
                          const std::vector<std::string>& survival, bool countsCentre) {
  const char* end = countsCentre ? ", counting itself." : ".";
  return (birth.empty() ? "No cell is born."
                        : "A cell is born if its live neighbours number " + anyOf(birth) + ".") +
         (survival.empty() ? " No cell survives." : " It survives with " + anyOf(survival) + end);
}

}  // namespace lifescope::notation
