#pragma once

#include "core/opencl/device.hpp"
#include "core/opencl/measures.hpp"

namespace lifescope::device_worker {

/// Throws Error if a kernel's result is wrong, and worker::NoRoom.
opencl::Ceilings ceilingsOf(const opencl::Device& device, std::size_t bufferBytes);

}  // namespace lifescope::device_worker
