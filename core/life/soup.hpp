#pragma once

#include <cstdint>
#include <string_view>

#include "core/life/grid.hpp"
#include "core/life/pattern.hpp"
#include "core/life/progress.hpp"

namespace lifescope {

/// A rectangle of random cells, centred on the origin.
struct Soup {
  Coord width = 0;
  Coord height = 0;
  double density = 0.5;  ///< Taken to the nearest 1/65,536.
  std::uint64_t seed = 1;

  /// From "WxH", or one number for a square. Throws Error.
  static Soup ofSize(std::string_view size);

  /// Throws Error if the soup cannot be made, or is wider or taller than the grid.
  void check(const Grid& grid) const;
  /// The same cells on every machine. Throws as check() does for the unbounded plane.
  Pattern pattern(const Progress& progress = {}) const;
};

}  // namespace lifescope
