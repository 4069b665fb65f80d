#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/bench/comparison.hpp"

namespace lifescope::bench {

/// Where some work stands under a device's ceilings.
struct RooflinePoint {
  double gatesPerByte = 0;
  double gatesPerSecond = 0;

  /// By the time in its kernels alone. Empty without a breakdown, or for a rule that is no circuit.
  static std::optional<RooflinePoint> of(const Result& result);
};

/// The most gates a second that the ceilings allow to work with so many for each byte.
double roofAt(const opencl::Ceilings& ceilings, double gatesPerByte);

/// Why a device is as fast as it is, in one way of launching.
struct Explanation {
  Contender contender;
  std::vector<Result>
      results;  ///< Those with a breakdown, from the smallest board up. Never empty.
  std::optional<opencl::Ceilings> ceilings;
  /// "At 512², 93% of the time is the cost of launching; H100 wins from 2,048²."
  std::string sentence;
  /// How near its kernels come to which ceiling on the largest board. It may be empty.
  std::string limit;
};

std::vector<Explanation> explanationsIn(const Report& report, const std::string& rule);

}  // namespace lifescope::bench
