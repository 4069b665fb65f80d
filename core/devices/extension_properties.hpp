#pragma once

#include "core/devices/property_table.hpp"

namespace lifescope::devices {

/// The queries that Khronos's extensions add, beyond those of OpenCL itself.
std::span<const Property> extensionDeviceProperties();
std::span<const Property> extensionPlatformProperties();

}  // namespace lifescope::devices
