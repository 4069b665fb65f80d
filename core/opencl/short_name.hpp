#pragma once

#include <string>

namespace lifescope::opencl {

/// A device's name as people say it, with its driver where that is not its maker's usual one:
/// "RTX 4070", "Xeon 8481C (PoCL)".
std::string shortName(const std::string& name);

}  // namespace lifescope::opencl
