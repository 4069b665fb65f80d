#include "app/document/welcome.hpp"

#include <cstdlib>

#include "core/life/pattern_builder.hpp"
#include "core/life/soup.hpp"

namespace lifescope::ui {

formats::PatternFile welcomePattern() {
  constexpr Point kRadii{150, 72};
  constexpr std::uint64_t kSeed = 93;  // it stays lively for 5,000 generations
  const Pattern soup = Soup{2 * kRadii.x + 2, 2 * kRadii.x + 2, 0.35, kSeed}.pattern();
  const auto squared = [](Coord value) { return value * value; };
  PatternBuilder oval;
  for (Coord y = -kRadii.y; y <= kRadii.y; ++y) {
    for (Coord x = -kRadii.x; x <= kRadii.x; ++x) {
      const bool inside =
          squared(x * kRadii.y) + squared(y * kRadii.x) < squared(kRadii.x * kRadii.y);
      if (inside && soup.state({std::abs(x), std::abs(y)}) != 0) oval.set({x, y});
    }
  }
  return {
      .board = {{}, std::move(oval).build()},
      .notes = {"Kaleidoscope", "", {"A random soup in two mirrors, whose symmetry Life keeps."}}};
}

}  // namespace lifescope::ui
