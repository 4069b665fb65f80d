#pragma once

#include <string>

#include <span>

namespace lifescope::opencl {

/// A device's name as people say it, with its driver where that is not its maker's usual one:
/// "RTX 4070", "Xeon 8481C (PoCL)".
std::string shortName(const std::string& name);
/// The same for one of a machine's devices, with its `id` if another has that short name.
std::string shortNameAmong(std::span<const std::string> names, const std::string& name,
                           const std::string& id);

}  // namespace lifescope::opencl
