#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include "core/life/error.hpp"

/// Plain values, which a process may use without loading any driver.
namespace lifescope::opencl {

/// A device or its driver has failed. What it holds can no longer be trusted.
class DeviceError : public Error {
 public:
  using Error::Error;
};

/// A device has been shown to compute wrongly.
class WrongCells : public DeviceError {
 public:
  explicit WrongCells(const std::string& message = "it gave wrong cells") : DeviceError(message) {}
};

/// A device's driver has crashed or hung.
class DriverLost : public DeviceError {
 public:
  DriverLost(const std::string& message, bool timedOut)
      : DeviceError(message), timedOut_(timedOut) {}
  bool timedOut() const { return timedOut_; }

 private:
  bool timedOut_;
};

/// What the engines need to know of a device. What its driver will not tell has a modest default.
struct DeviceFacts {
  enum class Type { Gpu, Cpu, Accelerator, Other };

  std::string name;
  std::string platformVersion;
  std::string driverVersion;
  int version = 10;  ///< Of OpenCL, times ten.
  Type type = Type::Other;
  unsigned computeUnits = 1;
  std::uint64_t memoryBytes = 0;
  std::uint64_t largestBufferBytes = 0;
  unsigned wordsPerVector = 1;  ///< 64-bit words in one of the hardware's vectors.
  bool littleEndian = true;
  bool sharesHostMemory = false;
  bool hasDoubles = false;
  /// NVIDIA's compiler takes inline PTX, though no extension says so. Shuffles need Maxwell.
  bool takesInlinePtx = false;
  /// It has PTX's cp.async, which came with Ampere.
  bool copiesInBackground = false;

  bool isGpu() const { return type == Type::Gpu; }
  /// "GPU", "CPU", "Accelerator" or "Other".
  std::string typeName() const;
  /// Greater for one that is likely to be faster. Compute units differ in size between makers, so a
  /// GPU with memory of its own comes first.
  std::tuple<bool, bool, unsigned> rank() const {
    return {isGpu(), !sharesHostMemory, computeUnits};
  }
  /// Whether that is its type, as "gpu" or "cpu", or part of its name.
  bool answersTo(std::string_view wanted) const;
  /// Empty if it has all that Lifescope needs.
  std::string whyUnusable() const;
  /// Names the device together with its driver, for what is stored about the pair.
  std::string key() const { return name + " | " + driverVersion + " | " + platformVersion; }
};

/// Which device of which platform, each from 0.
struct Position {
  std::size_t platform = 0;
  std::size_t device = 0;

  /// "PLATFORM:DEVICE"
  std::string text() const { return std::to_string(platform) + ":" + std::to_string(device); }
};

/// 12 for "OpenCL 1.2 ...", and 10 for what is no such text.
int versionIn(std::string_view text);

/// Values for the built-in kernels' parameters, by name.
using Tuning = std::map<std::string, int>;

}  // namespace lifescope::opencl
