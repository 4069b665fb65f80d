#pragma once

#include <stop_token>

namespace lifescope::worker {

/// How long to wait for a worker that gives no sign of life.
struct Patience {
  double seconds = 10;
  std::stop_token stop{};
  /// The work may hold up the worker's other questions, whose clocks therefore stand still.
  bool lengthy = false;

  /// For work, such as a build, that takes so many times as long as a step may.
  Patience extended(double factor) const { return {factor * seconds, stop, true}; }
};

}  // namespace lifescope::worker
