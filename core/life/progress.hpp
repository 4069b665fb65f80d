#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "core/life/error.hpp"

namespace lifescope {

/// Leaves work that is no longer wanted. It is no Error, so code that handles failures lets it by,
/// and whoever asked for the work gets a value from unlessCancelled().
class Interruption : public std::exception {
 public:
  const char* what() const noexcept override { return "cancelled"; }
};

/// Empty if the work was cancelled.
template <typename Work>
std::optional<std::invoke_result_t<Work>> unlessCancelled(const Work& work) {
  try {
    return work();
  } catch (const Interruption&) {
    return std::nullopt;
  }
}

/// How long work tells how far it is, and learns that it is no longer wanted.
struct Progress {
  std::function<void(double fraction)> onChange{};
  std::stop_token stop{};

  /// Throws Interruption once a stop is requested.
  void report(double fraction) const {
    if (stop.stop_requested()) throw Interruption();
    if (onChange) onChange(fraction);
  }
};

}  // namespace lifescope
