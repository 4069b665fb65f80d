#pragma once

#include <algorithm>
#include <cstdint>

#include "core/life/numbers.hpp"

namespace lifescope::device_worker {

/// Decides how many of a kernel's items one launch takes. A display driver resets a GPU that one
/// launch holds for long, so the first share is small enough for any device, and later ones follow
/// what the last took.
class Pacer {
 public:
  static constexpr double kAimSeconds = 0.025;
  /// In Life's cell updates. The slowest GPUs take about a millisecond for it, and one that is
  /// emulated on two cores takes some tens.
  static constexpr double kFirstWork = 1 << 27;

  /// `workPerItem` is in the same unit. Fewer than `least` items would leave the device idle.
  Pacer(double workPerItem, std::uint64_t least, std::uint64_t most)
      : least_(std::min(least, most)), most_(most), share_(limited(kFirstWork / workPerItem)) {}

  /// All that are left, or else a part that cuts them evenly.
  std::uint64_t shareOf(std::uint64_t left) const {
    return left <= share_ ? left : divideRoundingUp(left, divideRoundingUp(left, share_));
  }

  void took(std::uint64_t items, double seconds) {
    constexpr double kMostGrowth = 4;
    constexpr double kTolerance = 1.6;
    // Where a launch takes that long whatever its size, smaller ones would only be more.
    if (seconds > kAimSeconds && seconds < kTolerance * kAimSeconds) return;
    share_ = limited(static_cast<double>(items) * std::min(kAimSeconds / seconds, kMostGrowth));
  }

 private:
  std::uint64_t limited(double items) const {
    return static_cast<std::uint64_t>(
        std::clamp(items, static_cast<double>(least_), static_cast<double>(most_)));
  }

  std::uint64_t least_;
  std::uint64_t most_;
  std::uint64_t share_;
};

}  // namespace lifescope::device_worker
