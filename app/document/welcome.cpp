#include "document/welcome.hpp"

#include <algorithm>
#include <cstdlib>

#include "lifescope/life/pattern_builder.hpp"
#include "lifescope/life/soup.hpp"

namespace lifescope::ui {

formats::PatternFile welcomePattern() {
  constexpr Coord kRadius = 64;
  const Pattern soup =
      Soup{.width = 4 * kRadius, .height = 4 * kRadius, .density = 0.35, .seed = 1}.pattern();
  PatternBuilder disc;
  for (Coord y = -kRadius; y <= kRadius; ++y) {
    for (Coord x = -kRadius; x <= kRadius; ++x) {
      const Point folded{std::min(std::abs(x), std::abs(y)), std::max(std::abs(x), std::abs(y))};
      if (x * x + y * y < kRadius * kRadius && soup.state(folded) != 0) disc.set({x, y});
    }
  }
  return {
      .board = {{}, std::move(disc).build()},
      .notes = {
          "Kaleidoscope", "", {"A random soup with the symmetry of a square, which Life keeps."}}};
}

}  // namespace lifescope::ui
