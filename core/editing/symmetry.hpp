#pragma once

#include <vector>

#include "core/life/transform.hpp"

namespace lifescope {

/// Mirrors and turns about one point.
class Symmetry {
 public:
  enum class Kind { None, LeftRight, TopBottom, BothMirrors, HalfTurn, QuarterTurn, Eightfold };

  Symmetry() = default;
  /// About the middle of `frame`. A quarter turn needs the middle of a cell or a corner of one, so
  /// for that the point may move up by half a cell.
  Symmetry(Kind kind, const Rect& frame);

  Kind kind() const { return kind_; }
  /// The one, two or four cells around the point.
  const Rect& centre() const { return centre_; }

  /// The pattern and all its images.
  Pattern completed(const Pattern& pattern) const;
  /// The cells of `mask` whose images are all in it too.
  Pattern largestWithin(const Pattern& mask) const;
  /// One of each set of cells in `area` that are images of each other. `area` must be symmetric.
  Pattern representatives(const Rect& area) const;

 private:
  /// Applied in turn, each to all that there is so far, these give every image.
  std::vector<Orientation> generators() const;

  Kind kind_ = Kind::None;
  Rect centre_{0, 0, 1, 1};
};

}  // namespace lifescope
