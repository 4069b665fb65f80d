#include <fmt/format.h>

#include <algorithm>

#include "core/rules/rule_notation.hpp"
#include "core/text/text.hpp"

namespace lifescope {
namespace {

std::string anyOf(const std::vector<std::string>& items) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} or {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

/// "2 (not shape a) or 3"
std::string countsInWords(const Rule& rule, bool alive) {
  std::vector<std::string> items;
  if (rule.wide) {
    for (const auto [low, high] : alive ? rule.wide->survival : rule.wide->birth)
      items.push_back(formatSigned(low) + (high == low ? "" : " to " + formatSigned(high)));
    return anyOf(items);
  }
  const std::string conditions = notation::conditionsOf(rule, alive);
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
  return anyOf(items);
}

std::string conditionsInWords(const Rule& rule) {
  if (!rule.wide && !notation::hasConditions(rule)) {
    if (const auto number = notation::wolframNumberOf(rule)) {
      return fmt::format(
          "Wolfram's one-dimensional rule {}: each row grows from the three cells "
          "above it, and live cells stay.",
          *number);
    }
    return "Each arrangement of a cell and its neighbours has an outcome of its own, and turning "
           "a pattern can change what it does.";
  }
  const std::string birth = countsInWords(rule, false);
  const std::string survival = countsInWords(rule, true);
  const bool withCentre = rule.wide && rule.wide->notation == WideRule::Notation::WithCentre;
  return (birth.empty() ? "No cell is born."
                        : "A cell is born if its live neighbours number " + birth + ".") +
         (survival.empty()
              ? " No cell survives."
              : " It survives with " + survival + (withCentre ? ", counting itself." : "."));
}

std::string neighboursInWords(const Rule& rule) {
  using enum Neighbourhood;
  if (rule.neighbourhood == Hexagonal) return " Cells are hexagons, with 6 neighbours.";
  if (!rule.wide)
    return rule.neighbourhood == VonNeumann ? " Only the 4 cells that share an edge are neighbours."
                                            : "";
  const char* round = rule.neighbourhood == Circular ? "circle" : "diamond";
  return fmt::format(" Its neighbours are the {} cells of a {} of range {}.",
                     formatSigned(rule.neighbourCount()),
                     rule.neighbourhood == Moore ? "square" : round, rule.range());
}

std::string statesInWords(const Rule& rule) {
  if (rule.history)
    return " Five more states show where cells have lived, mark them, and make walls.";
  if (rule.states > 2) {
    return fmt::format(" A cell that dies takes {} to fade, and nothing is born there meanwhile.",
                       formatCountOf(rule.states - 2, "generation"));
  }
  if (rule.strobes()) return " The background flips, so odd generations are shown inverted.";
  return rule.storesComplement(0) ? " The background is alive, so cells are shown inverted." : "";
}

}  // namespace

std::string Rule::explanation() const {
  return conditionsInWords(*this) + neighboursInWords(*this) + statesInWords(*this);
}

}  // namespace lifescope
