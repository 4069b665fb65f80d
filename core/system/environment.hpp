#pragma once

#include <optional>
#include <string>

namespace lifescope::system {

/// Empty if it is not set, or is set to nothing.
std::optional<std::string> variable(const char* name);

}  // namespace lifescope::system
