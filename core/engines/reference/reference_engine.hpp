#pragma once

#include <memory>

#include "core/engines/engine.hpp"
#include "core/engines/memory_budget.hpp"

namespace lifescope {

/// The definition that every other engine is held to: a plain loop over cells and neighbours.
std::unique_ptr<Engine> makeReferenceEngine(const MemoryBudget& budget);

}  // namespace lifescope
