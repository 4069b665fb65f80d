#pragma once

#include "core/life/pattern.hpp"

namespace lifescope {

/// One of the eight ways to lay a square on itself. The axes are swapped first.
struct Orientation {
  bool swapsAxes = false;
  bool flipsX = false;
  bool flipsY = false;

  /// Where the rectangle comes to lie if it is turned about its own middle. Where that falls
  /// between cells it is rounded so that turning back, or on round, restores the place.
  Rect placeOf(const Rect& frame) const;
};

inline constexpr Orientation kClockwise{true, true, false};
inline constexpr Orientation kAnticlockwise{true, false, true};
inline constexpr Orientation kHalfTurn{false, true, true};
inline constexpr Orientation kLeftRight{false, true, false};
inline constexpr Orientation kTopBottom{false, false, true};
inline constexpr Orientation kDiagonal{true, false, false};

/// The pattern turned or flipped along with `frame`. Throws Error if it would leave the universe.
Pattern turned(const Pattern& pattern, Orientation orientation, const Rect& frame);

/// Each live cell as a solid square of side 2^level. What would leave the universe is left out.
Pattern magnified(const Pattern& pattern, int level);

}  // namespace lifescope
