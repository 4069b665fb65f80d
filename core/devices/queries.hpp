#pragma once

#include "lifescope/devices/report.hpp"
#include "lifescope/opencl/inventory.hpp"

/// Asking the drivers, in this process. A query that fails gives a Failed answer, and no more.
namespace lifescope::devices {

/// All but the image formats and the self-test, which need a context.
PlatformReport describe(const opencl::Platform& platform);
/// Empty if the device has no images.
Answers imageFormatsOf(const opencl::Device& device);
/// The answer for the device's handle, which differs from process to process.
Answers handleOf(const opencl::Device& device);

}  // namespace lifescope::devices
