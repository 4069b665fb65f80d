#pragma once

#include <stop_token>

#include "core/devices/report.hpp"
#include "core/drivers/inventory.hpp"

/// Asking the drivers, through their workers. A query that fails gives a Failed answer, and no
/// more. These throw only Interruption.
namespace lifescope::devices {

/// All but the image formats and the self-test, which need a context.
PlatformReport describe(const drivers::Platform& platform, const std::stop_token& stop);
/// `known` is the rest of its answers. Empty if the device has no images.
Answers imageFormatsOf(const drivers::Device& device, const Answers& known,
                       const std::stop_token& stop);

}  // namespace lifescope::devices
