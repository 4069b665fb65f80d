#pragma once

#include <cstdint>

namespace lifescope::system {

/// In bytes: the machine's memory, or any lower limit on this process or its container.
std::uint64_t memoryAllowed();
/// For when memory is short. From then on, the C library keeps no large block that is freed.
void returnFreedMemory();

}  // namespace lifescope::system
