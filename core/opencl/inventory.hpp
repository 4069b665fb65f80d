#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lifescope/opencl/device.hpp"

struct _cl_platform_id;

namespace lifescope::opencl {

struct Platform {
  _cl_platform_id* handle = nullptr;
  std::string name;
  std::string version;
  std::vector<Device> devices;
};

/// The OpenCL platforms and devices of this machine.
struct Inventory {
  std::vector<Platform> platforms;
  /// What went wrong while listing them, with the remedy where there is one.
  std::vector<std::string> problems;

  /// Asks the drivers, which can take a second. Their failures become problems, but one that
  /// crashes or hangs does so here: devices::Survey guards against that.
  static Inventory discover();

  /// Every device, the one likely to be fastest first.
  std::vector<Device> ranked() const;
  /// By "PLATFORM:DEVICE", "gpu", "cpu" or part of a name; the best of all if `wanted` is empty.
  /// Throws Error, listing the devices, if there is no such device.
  Device find(std::string_view wanted) const;
};

}  // namespace lifescope::opencl
