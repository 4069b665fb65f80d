#pragma once

#include "core/life/geometry.hpp"
#include "core/life/numbers.hpp"

namespace lifescope {

/// The steady motion of something that moves by `shift` in each `period`.
struct Drift {
  Point shift;
  Generation period = 1;

  /// Where it is at a generation, from where it would be at 0, rounded down. It stops at the size
  /// of the universe.
  constexpr Point at(Generation generation) const {
    const auto along = [&](Coord cells) {
      const Population way =
          Population{generation} * static_cast<Population>(cells < 0 ? -cells : cells);
      const Population whole = cells < 0 ? (way + period - 1) / period : way / period;
      return static_cast<Coord>(std::min<Population>(whole, kCoordLimit)) * (cells < 0 ? -1 : 1);
    };
    return {along(shift.x), along(shift.y)};
  }

  friend constexpr bool operator==(const Drift&, const Drift&) = default;
};

}  // namespace lifescope
