#pragma once

#include <memory>

#include "lifescope/engines/opencl/dense_stepper.hpp"

namespace lifescope::opencl {

/// How a GPU steps a board that fits its local memory. Tests reach the other way's edge cases so.
enum class SmallBoards { Resident, InStrips };

std::unique_ptr<packed::Backend> makeBackend(const Device& device, KernelShape shape,
                                             const MemoryBudget& budget,
                                             SmallBoards small = SmallBoards::Resident);

/// The side of the largest full square torus that the device takes.
Coord largestBoardOn(const DeviceFacts& facts, const MemoryBudget& budget);

std::unique_ptr<packed::DenseStore> makeDenseStore(const DenseTask& task, SmallBoards small);
std::unique_ptr<packed::SparseStore> makeSparseStore(Queue& queue, KernelShape shape,
                                                     const Rect& area, const CompiledRule& rule);

}  // namespace lifescope::opencl
