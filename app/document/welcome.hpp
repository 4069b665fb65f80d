#pragma once

#include "core/engines/memory_budget.hpp"
#include "core/formats/pattern_file.hpp"

namespace lifescope::ui {

/// What a window with no file to open shows: a torus of kaleidoscopes, with so many that the
/// machine has work to do.
formats::PatternFile welcomePattern(const MemoryBudget& budget);

}  // namespace lifescope::ui
