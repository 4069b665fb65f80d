#pragma once

#include <memory>

#include "core/engines/engine.hpp"

namespace lifescope::packed {

/// Under Larger than Life an engine stores the whole box around the cells, or the whole torus. This
/// gives `inner` the islands of a scattered pattern side by side, for as long as they cannot reach
/// each other, so that the cost follows the cells. Any other board it passes on as it is. A box of
/// fewer than `leastTiles` is cheaper to step whole than to arrange again and again.
std::unique_ptr<Engine> makeGatheringEngine(std::unique_ptr<Engine> inner, double leastTiles);

}  // namespace lifescope::packed
