#pragma once

#include <functional>

#include "core/drivers/device.hpp"
#include "core/engines/opencl/planning.hpp"
#include "core/engines/packed/stores.hpp"

namespace lifescope::opencl {

/// The device's own shape, and its stored tuning.
Build usualBuild(const drivers::Device& device);

/// Its stores run only programs that have been proven on the device: those of `build`, or plainer.
std::unique_ptr<packed::Backend> makeBackend(const drivers::Device& device, const Build& build,
                                             const MemoryBudget& budget,
                                             const worker::Patience& patience);

/// Gives the plan for a store. The layout is null for a sparse one.
using Planner = std::function<StorePlan(const CompiledRule&, const packed::DenseLayout*)>;

/// Its stores run whatever the planner gives. This is for finding out whether that is right.
std::unique_ptr<packed::Backend> makeBackend(const drivers::Device& device, KernelShape shape,
                                             const MemoryBudget& budget,
                                             const worker::Patience& patience, Planner planner);

/// The side of the largest full square torus that the device takes.
Coord largestBoardOn(const DeviceFacts& facts, const MemoryBudget& budget);

}  // namespace lifescope::opencl
