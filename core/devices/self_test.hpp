#pragma once

#include "lifescope/devices/report.hpp"
#include "lifescope/opencl/device.hpp"

namespace lifescope::devices {

/// Builds and runs a small Life kernel in this process, and checks its cells.
SelfTest runSelfTest(const opencl::Device& device);

}  // namespace lifescope::devices
