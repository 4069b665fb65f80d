#pragma once

#include <functional>
#include <stop_token>

#include "core/life/error.hpp"

namespace lifescope {

class Cancelled : public Error {
 public:
  Cancelled() : Error("cancelled") {}
};

/// How long work tells how far it is, and learns that it is no longer wanted.
struct Progress {
  std::function<void(double fraction)> onChange{};
  std::stop_token stop{};

  /// Throws Cancelled once a stop is requested.
  void report(double fraction) const {
    if (stop.stop_requested()) throw Cancelled();
    if (onChange) onChange(fraction);
  }
};

}  // namespace lifescope
