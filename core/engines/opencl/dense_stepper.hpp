#pragma once

#include <array>
#include <memory>

#include "lifescope/engines/opencl/kernel_source.hpp"

namespace lifescope::opencl {

/// A board's two buffers. The first is current.
using Copies = std::array<cl::Buffer, 2>;

/// Queues passes over the words of a DenseLayout.
class DenseStepper {
 public:
  DenseStepper() = default;
  DenseStepper(const DenseStepper&) = delete;
  DenseStepper& operator=(const DenseStepper&) = delete;
  virtual ~DenseStepper() = default;

  /// The generations in a deep pass.
  virtual int depth() const = 0;
  virtual CellOrder order() const { return CellOrder::Plain; }
  virtual void enqueue(packed::Pass pass, std::uint64_t count, Copies& copies) = 0;
};

/// What a stepper is made for.
struct DenseTask {
  Queue& queue;
  KernelShape shape;
  const packed::DenseLayout& layout;
  const CompiledRule& rule;
};

/// For a rule of range 1, on a CPU device.
std::unique_ptr<DenseStepper> makeBlockStepper(const DenseTask& task);
/// For a rule of range 1, on a GPU.
std::unique_ptr<DenseStepper> makeStripStepper(const DenseTask& task);
/// The same for a small plane or plain torus. Null for any other board.
std::unique_ptr<DenseStepper> makeResidentStepper(const DenseTask& task);
std::unique_ptr<DenseStepper> makeWideStepper(const DenseTask& task);

}  // namespace lifescope::opencl
