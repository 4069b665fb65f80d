#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/opencl/device.hpp"

namespace lifescope::opencl {

struct Platform {
  cl_platform_id handle = nullptr;
  std::string name;
  std::string version;
  std::vector<Device> devices;
};

/// The platforms and devices of the drivers that the ICD loader loads into this process.
struct Inventory {
  std::vector<Platform> platforms;
  /// What went wrong while listing them.
  std::vector<std::string> problems;

  /// Asks the drivers, which can take a second. Their failures become problems, but one that
  /// crashes or hangs does so here: only workers and the BLAS library call this.
  static Inventory discover();

  /// Throws DeviceError unless a device with that DeviceFacts::key() is there.
  Device at(Position position, const std::string& key) const;
  /// By "PLATFORM:DEVICE", "gpu", "cpu" or part of a name; the best of all if `wanted` is empty.
  /// Throws Error if there is no such device.
  Device find(std::string_view wanted) const;
};

}  // namespace lifescope::opencl
