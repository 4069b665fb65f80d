#pragma once

#include <memory>

#include "core/engines/engine.hpp"
#include "core/engines/memory_budget.hpp"

namespace lifescope::hashlife {

/// An engine for regular patterns of any size and age, on the unbounded plane. What it has learned
/// about a rule outlasts a load.
std::unique_ptr<Engine> makeEngine(const MemoryBudget& budget);

}  // namespace lifescope::hashlife
