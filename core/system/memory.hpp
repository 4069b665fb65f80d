#pragma once

#include <cstdint>

namespace lifescope::system {

/// In bytes: the machine's memory, or any lower limit on this process or its container.
std::uint64_t memoryAllowed();
/// The C library would otherwise keep it, though the next large allocation cannot use it.
void returnFreedMemory();

}  // namespace lifescope::system
