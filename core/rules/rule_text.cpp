#include <fmt/format.h>

#include <array>

#include "core/rules/hensel.hpp"
#include "core/rules/rule_notation.hpp"

namespace lifescope {
namespace notation {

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

std::optional<int> wolframNumberOf(const Rule& rule) {
  int number = 0;
  for (Cells3x3 above = 1; above < 8; ++above)
    number |= (rule.transitions[above << 6] ? 1 : 0) << above;
  if (rule.neighbourhood != Neighbourhood::Moore || rule.transitions != wolframTransitions(number))
    return std::nullopt;
  return number;
}

bool hasConditions(const Rule& rule) {
  return rule.neighbourhood == Neighbourhood::Moore ? hensel::isIsotropic(rule.transitions)
                                                    : rule.isTotalistic();
}

std::string conditionsOf(const Rule& rule, bool alive) {
  const Cells3x3 centre = alive ? kCentre : 0;
  const Cells3x3 neighbours = neighboursIn(rule.neighbourhood);
  std::string text;
  Cells3x3 example = 0;
  for (int count = 0; count <= std::popcount(neighbours); ++count) {
    std::array<std::string, 2> letters;  // of the conditions that do not hold, and that do
    for (const hensel::Condition& condition : hensel::conditions()) {
      const Cells3x3 square =
          rule.neighbourhood == Neighbourhood::Moore ? condition.example : example;
      if (condition.count() == count)
        letters[rule.transitions[square | centre] ? 1 : 0] += condition.letter;
    }
    const auto& [without, with] = letters;
    if (!with.empty()) text += std::to_string(count);
    if (!with.empty() && !without.empty())
      text += with.size() <= without.size() + 1 ? with : "-" + without;
    example |= std::bit_floor(neighbours & ~example);
  }
  return text;
}

}  // namespace notation

namespace {

std::string wideText(const Rule& rule, const WideRule& wide) {
  using enum WideRule::Notation;
  const bool lists = wide.notation == Lists;
  const auto spell = [lists](const std::vector<WideRule::Interval>& intervals) {
    std::string text;
    for (const auto [low, high] : intervals) {
      text += fmt::format("{}{}", text.empty() ? "" : ",", low);
      if (high != low || (!lists && intervals.size() == 1))
        text += fmt::format("{}{}", lists ? "-" : "..", high);
    }
    return text;
  };
  constexpr std::array kShapes{",NM", ",NN", "", ",NC"};
  return fmt::format("R{},C{},{}S{},B{}{}", wide.range, lists || rule.states > 2 ? rule.states : 0,
                     lists ? "" : fmt::format("M{:d},", wide.notation == WithCentre),
                     spell(wide.survival), spell(wide.birth),
                     lists && rule.neighbourhood == Neighbourhood::Moore
                         ? ""
                         : kShapes.at(static_cast<std::size_t>(rule.neighbourhood)));
}

std::string mapText(const Rule& rule) {
  std::string digits(notation::mapLength(rule.neighbourhood), 0);
  for (Cells3x3 square = 0; square < kArrangements; ++square) {
    const std::size_t bit = notation::mapIndexOf(square, rule.neighbourhood);
    if (rule.transitions[square]) digits[bit / 6] |= static_cast<char>(32 >> bit % 6);
  }
  for (char& digit : digits) digit = notation::kBase64[static_cast<unsigned char>(digit)];
  return "MAP" + digits;
}

}  // namespace

std::string Rule::text() const {
  if (wide) return wideText(*this, *wide);
  if (history) {
    const Rule plain = withHistory(false);
    return (plain == Rule{} ? "Life" : plain.text()) + "History";
  }
  if (!notation::hasConditions(*this)) {
    if (states > 2) return fmt::format("{}/{}", mapText(*this), states);
    const auto number = notation::wolframNumberOf(*this);
    return number ? fmt::format("W{}", *number) : mapText(*this);
  }
  constexpr std::array kShapes{"", "V", "H"};
  return fmt::format(fmt::runtime(states > 2 ? "{1}/{0}/{2}{3}" : "B{0}/S{1}{3}"),
                     notation::conditionsOf(*this, false), notation::conditionsOf(*this, true),
                     states, kShapes.at(static_cast<std::size_t>(neighbourhood)));
}

}  // namespace lifescope
