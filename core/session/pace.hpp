#pragma once

#include <optional>

#include "core/life/numbers.hpp"

namespace lifescope {

/// Steps a second. Empty for as many as possible.
using Speed = std::optional<double>;

/// How a watched board runs.
struct Pace {
  static constexpr Generation kLargestStep = Generation{1} << 50;

  Speed speed{};
  Generation step = 1;  ///< Frames are a multiple of so many generations apart.

  std::optional<double> generationsPerSecond() const {
    return speed ? Speed(*speed * static_cast<double>(step)) : std::nullopt;
  }
  friend bool operator==(const Pace&, const Pace&) = default;
};

}  // namespace lifescope
