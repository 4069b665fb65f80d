#pragma once

/// Goes before Highway's headers in each file that it compiles once for each instruction set.

// Vectors of these sets have no size, so they cannot be members; such machines have NEON too.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// Every 64-bit Arm has NEON. This keeps Highway from choosing as it runs, for which it would mark
// vectors with an instruction set that the constructor of a std::array lacks.
#ifdef __aarch64__
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif

namespace lifescope::cpu {

/// Words in the widest vector used. Buffers have this much slack for a vector that runs over.
inline constexpr int kMostLanes = 8;

}  // namespace lifescope::cpu
