#pragma once

#include <span>
#include <string_view>

namespace lifescope::fuzz {

/// A reader, with what the programs then do to its result. For bad input it throws Error. Any other
/// exception is a fault.
struct Target {
  std::string_view name;
  void (*run)(std::string_view input);
};

std::span<const Target> targets();

}  // namespace lifescope::fuzz
