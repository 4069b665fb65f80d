#pragma once

#include <string>
#include <vector>

#include "lifescope/opencl/device.hpp"

namespace lifescope::opencl {

/// How the kernels are cut to suit a kind of device. The first two run on any device.
enum class KernelShape { Cpu, PortableGpu, NvidiaGpu };

KernelShape shapeFor(const Device& device);

/// Something about the dense kernel that changes its speed and never its cells.
struct Parameter {
  std::string name;
  std::vector<int> values;  ///< The default first.
};

/// Those that matter most come first.
std::vector<Parameter> parametersOf(const DeviceFacts& facts, KernelShape shape);

/// A value for each parameter of the shape: the device's tuned one if that is among those allowed.
Tuning tuningFor(const Device& device, KernelShape shape);

/// The 64-bit words in a vector of the CPU shape, unless that is tuned.
int usualLanes(const DeviceFacts& facts);

}  // namespace lifescope::opencl
