#pragma once

#include <stdexcept>
#include <string>

#include "core/life/error.hpp"

namespace lifescope::fuzz {

/// What was accepted once must come back the same from its own spelling.
void requireSameAgain(const auto& value, const auto& again) {
  try {
    if (again() != value) throw std::logic_error("it came back different");
  } catch (const Error& error) {
    throw std::logic_error(std::string("it did not come back: ") + error.what());
  }
}

}  // namespace lifescope::fuzz
