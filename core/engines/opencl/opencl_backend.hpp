#pragma once

#include <memory>

#include "lifescope/engines/opencl/kernel_source.hpp"

namespace lifescope::opencl {

std::unique_ptr<packed::Backend> makeBackend(const Device& device, KernelShape shape,
                                             const MemoryBudget& budget);

/// The side of the largest full square torus that the device takes.
Coord largestBoardOn(const DeviceFacts& facts, const MemoryBudget& budget);

std::unique_ptr<packed::DenseStore> makeDenseStore(Queue& queue, KernelShape shape,
                                                   const packed::DenseLayout& layout,
                                                   const CompiledRule& rule);
std::unique_ptr<packed::SparseStore> makeSparseStore(Queue& queue, KernelShape shape,
                                                     const Rect& area, const CompiledRule& rule);

}  // namespace lifescope::opencl
