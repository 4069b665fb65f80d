#pragma once

#include "core/opencl/facts.hpp"

namespace lifescope::opencl {

/// A binary with what it was built for and a checksum, since drivers crash on foreign ones.
std::string sealBinary(const DeviceFacts& facts, std::string_view binary);
bool isSealedBinary(std::string_view bytes);
/// Throws Error if it is damaged, or is for another device or driver.
std::string unsealBinary(const DeviceFacts& facts, std::string_view sealed);

}  // namespace lifescope::opencl
