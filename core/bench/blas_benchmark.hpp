#pragma once

#include "core/bench/report.hpp"

namespace lifescope::blas {
class Blas;
}

namespace lifescope::bench {

/// Times any workload but Life, and checks its result. Throws Error, with the reason, for one that
/// is too large or would be too slow.
Result measure(const Case& wanted, const blas::Blas& blas, const MemoryBudget& budget = {});

/// The worker's side of BlasRemote: all that `lifescope-blas` does.
[[noreturn]] void serveBlas(std::span<char*> arguments);

}  // namespace lifescope::bench
