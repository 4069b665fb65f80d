#pragma once

#include "core/drivers/device.hpp"
#include "core/engines/opencl/store_plan.hpp"

namespace lifescope::opencl {

/// Holds the plan's programs, as they will be built and launched, to the reference on small seeded
/// boards: their cells, counts and pictures. Throws WrongCells, or as a remote store does.
void prove(const drivers::Device& device, const StorePlan& plan, const Rule& rule,
           const worker::Patience& patience);

}  // namespace lifescope::opencl
