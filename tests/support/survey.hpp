#pragma once

#include "core/devices/survey.hpp"

namespace lifescope::test {

/// Taken once for the whole program.
inline const devices::Survey& survey(const std::stop_token& /*stop*/ = {}) {
  static const devices::Survey kTaken = devices::Survey::take();
  return kTaken;
}

}  // namespace lifescope::test
