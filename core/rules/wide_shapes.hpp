#pragma once

#include <span>
#include <string_view>

#include "core/rules/wide_counts.hpp"

namespace lifescope::families {

/// A neighbourhood of Larger than Life that follows from its range.
struct WideShape {
  char letter;
  std::string_view name;
  /// The weight of a cell within the range, or within twice the range for triangles.
  int (*weightAt)(int range, int dx, int dy);
  Tiling tiling = Tiling::Squares;
  int longestRange = Weights::kLongestRange;

  Weights weights(int range) const;
};

/// Null if no shape has the letter, in either case.
const WideShape* wideShapeOf(char letter);

}  // namespace lifescope::families
