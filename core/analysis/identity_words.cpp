#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <numeric>

#include "core/analysis/identity.hpp"

namespace lifescope::analysis {

std::string_view Identity::kindText() const {
  constexpr std::array kTexts{"empty", "still life", "oscillator", "spaceship",
                              "gun",   "puffer",     "unknown"};
  return kTexts.at(static_cast<std::size_t>(kind));
}

std::string Identity::speed() const {
  if (drift.shift == Point{}) return "";
  const auto [less, more] = std::minmax({std::abs(drift.shift.x), std::abs(drift.shift.y)});
  const auto period = static_cast<Coord>(drift.period);
  if (less != 0 && less != more) return fmt::format("({},{})c/{}", more, less, period);
  const Coord common = std::gcd(more, period);
  return fmt::format("{}c{} {}", more == common ? "" : std::to_string(more / common),
                     period == common ? "" : fmt::format("/{}", period / common),
                     less == 0 ? "orthogonal" : "diagonal");
}

bool Identity::isRake() const {
  return kind == Kind::Puffer && !emissions.empty() &&
         std::ranges::none_of(emissions,
                              [](const Emission& each) { return each.drift.shift == Point{}; });
}

std::string Identity::emissionsText() const {
  std::vector<std::string> items;
  for (const Emission& each : emissions) {
    std::string label = each.name.empty() ? each.apgcode : each.name;
    if (label.empty())
      label = fmt::format("{} of period {}", each.drift.shift == Point{} ? "object" : "spaceship",
                          each.drift.period);
    items.push_back(fmt::format("{} × {}", each.count, label));
  }
  return fmt::to_string(fmt::join(items, ", "));
}

std::string Identity::description() const {
  if (explodes)
    return fmt::format("It grows too fast to be followed beyond generation {}.", formatCount(from));
  if (emits()) {
    return fmt::format(
        "It is a {} of period {}.{}",
        kind == Kind::Gun ? "gun" : speed() + (isRake() ? " rake" : " puffer"),
        formatCount(drift.period),
        emissions.empty() ? "" : " In each period it emits " + emissionsText() + ".");
  }
  if (kind == Kind::Unknown)
    return fmt::format("It does not repeat itself by generation {}.", formatCount(from));
  if (kind == Kind::Empty)
    return from == start ? "It is empty."
                         : fmt::format("It dies out at generation {}.", formatCount(from));
  const std::string cells =
      (leastPopulation == mostPopulation ? "" : formatCount(leastPopulation) + " to ") +
      formatCountOf(mostPopulation, "cell");
  std::string text = "a still life of " + cells;
  if (kind != Kind::StillLife) {
    text = fmt::format("{} of period {}{}, with {} and heat {}",
                       kind == Kind::Spaceship ? "a " + speed() + " spaceship" : "an oscillator",
                       formatCount(drift.period),
                       kind == Kind::Spaceship
                           ? fmt::format(" that moves by ({}, {})", drift.shift.x, drift.shift.y)
                           : "",
                       cells, formatRounded(heat));
  }
  return fmt::format("{} is {}{}.{}",
                     from == start ? "It" : fmt::format("From generation {} it", formatCount(from)),
                     name.empty() ? "" : "\"" + name + "\", ", text,
                     apgcode.empty() ? "" : " Its apgcode is " + apgcode + ".");
}

}  // namespace lifescope::analysis
