#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "lifescope/life/error.hpp"

// clhpp is slow to compile, and most of the program needs only a device's facts.
struct _cl_device_id;
namespace cl {
class Context;
class Device;
class Program;
}  // namespace cl

namespace lifescope::opencl {

/// A device or its driver has failed. What it holds can no longer be trusted.
class DeviceError : public Error {
 public:
  using Error::Error;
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
  /// Names the device together with its driver, for what is stored about the pair.
  std::string key() const { return name + " | " + driverVersion + " | " + platformVersion; }
};

/// 12 for "OpenCL 1.2 ...", and 10 for what is no such text.
int versionIn(std::string_view text);

/// Values for the built-in kernels' parameters, by name.
using Tuning = std::map<std::string, int>;

/// One OpenCL device. Copies share a context and built programs, and may be used from any thread.
class Device {
 public:
  /// `id` is "PLATFORM:DEVICE".
  Device(_cl_device_id* handle, std::string id, std::size_t ordinal);

  const cl::Device& handle() const;
  const std::string& id() const;
  /// Its place among the devices of all platforms, from 0.
  std::size_t ordinal() const;
  const DeviceFacts& facts() const;

  /// Engines that are made afterwards use it.
  void setTuning(Tuning tuning) const;
  Tuning tuning() const;

  /// Made on first use, since that can take a GPU driver a second. Throws Failure.
  cl::Context context() const;
  /// Calls `build` unless it has a program under that key already.
  cl::Program remembered(const std::string& key, const std::function<cl::Program()>& build) const;

  friend bool operator==(const Device& a, const Device& b) { return a.id() == b.id(); }

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace lifescope::opencl
