#pragma once

#include <functional>

#include "core/opencl/measures.hpp"
#include "core/opencl/queue.hpp"

namespace lifescope::device_worker {

/// It is ready to launch.
opencl::Kernel emptyKernelOn(const opencl::Device& device);

/// For one call of `work`, which ends by waiting for the queue. It is called many times.
opencl::TimeShares timeSharesOf(opencl::Queue& queue, const std::function<void()>& work);

}  // namespace lifescope::device_worker
