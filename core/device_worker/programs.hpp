#pragma once

#include "core/engines/opencl/store_plan.hpp"
#include "core/opencl/queue.hpp"

namespace lifescope::device_worker {

/// A plan with its programs built, and the queue that runs them.
struct Programs {
  /// `onProgress` is called whenever the device has finished some work. Throws opencl::Failure.
  Programs(const opencl::Device& device, opencl::StorePlan wanted,
           std::function<void()> onProgress);

  /// One of the plan's sources.
  opencl::Program of(const std::string& source) const;
  bool onCpu() const { return plan.shape == opencl::KernelShape::Cpu; }
  /// As many as bands are to be cut for.
  std::size_t computeUnits() const {
    return plan.enlargement.tallBands ? 1 : queue.device().facts().computeUnits;
  }

  opencl::StorePlan plan;
  opencl::Queue queue;
  bool wereBuiltBefore = true;
};

/// Throws worker::NoRoom if the device cannot supply it.
cl::Buffer allocateZeroed(opencl::Queue& queue, std::size_t bytes);

}  // namespace lifescope::device_worker
