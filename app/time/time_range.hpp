#pragma once

#include <algorithm>
#include <cmath>

#include "core/life/numbers.hpp"

namespace lifescope::ui {

/// Generations from one to another, with both ends.
struct TimeRange {
  Generation first = 0;
  Generation last = 0;

  Generation length() const { return last - first; }
  bool contains(Generation generation) const { return generation >= first && generation <= last; }
  /// From 0 at its first generation to 1 at its last.
  double shareAt(Generation generation) const {
    return static_cast<double>(std::clamp(generation, first, last) - first) /
           static_cast<double>(std::max<Generation>(1, length()));
  }
  Generation at(double share) const {
    if (share >= 1) return last;
    const double way = std::round(std::max(0.0, share) * static_cast<double>(length()));
    return std::min(last, first + static_cast<Generation>(way));
  }
  /// The part of that length which has `generation` as near to `share` of the way as it can be.
  TimeRange part(Generation wanted, Generation generation, double share) const {
    const TimeRange sized{0, std::min(wanted, length())};
    const Generation before = sized.at(share);
    const Generation from =
        std::clamp(generation - std::min(generation, before), first, last - sized.last);
    return {from, from + sized.last};
  }

  friend bool operator==(const TimeRange&, const TimeRange&) = default;
};

}  // namespace lifescope::ui
