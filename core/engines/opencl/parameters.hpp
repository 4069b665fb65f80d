#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/opencl/facts.hpp"

namespace lifescope::opencl {

/// How the kernels are cut to suit a kind of device. The first two run on any device.
enum class KernelShape { Cpu, PortableGpu, NvidiaGpu };

KernelShape shapeFor(const DeviceFacts& facts);

/// The generations that a GPU's deep pass may make, the fewest first.
inline constexpr std::array kPipelineDepths{2, 4, 8};

/// Something about the dense kernel that changes its speed and never its cells.
struct Parameter {
  std::string name;
  std::vector<int> values;  ///< The default first.
};

/// Those that matter most come first.
std::vector<Parameter> parametersOf(const DeviceFacts& facts, KernelShape shape);

/// A value for each parameter of the shape: the wanted one if that is among those allowed.
Tuning tuningFor(const DeviceFacts& facts, KernelShape shape, Tuning wanted);

/// The 64-bit words in a vector of the CPU shape, unless that is tuned.
int usualLanes(const DeviceFacts& facts);

}  // namespace lifescope::opencl
