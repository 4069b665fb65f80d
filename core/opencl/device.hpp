#pragma once

#include <CL/opencl.hpp>
#include <cstdint>
#include <memory>
#include <string>

namespace lifescope::opencl {

/// What the engines need to know of a device.
struct DeviceFacts {
  std::string name;
  cl_device_type type = 0;
  unsigned computeUnits = 1;
  std::uint64_t memoryBytes = 0;
  std::uint64_t largestBufferBytes = 0;
  unsigned wordsPerVector = 1;  ///< 64-bit words in one of the hardware's vectors.
  bool littleEndian = true;
  bool sharesHostMemory = false;
  /// NVIDIA's compiler takes inline PTX, though no extension says so. Shuffles need Maxwell.
  bool takesInlinePtx = false;

  bool isGpu() const { return (type & CL_DEVICE_TYPE_GPU) != 0; }
  /// "GPU", "CPU", "Accelerator" or "Other".
  std::string typeName() const;
};

/// One OpenCL device. Copies share a context and built programs, and may be used from any thread.
class Device {
 public:
  /// `id` is "PLATFORM:DEVICE". Throws Failure.
  Device(const cl::Device& handle, std::string id, std::size_t ordinal);

  const cl::Device& handle() const;
  const std::string& id() const;
  /// Its place among the devices of all platforms, from 0.
  std::size_t ordinal() const;
  const DeviceFacts& facts() const;

  /// Made on first use, since that can take a GPU driver a second.
  cl::Context context() const;
  /// Built once for each source and options. Throws Failure, with the log if the build fails.
  cl::Program program(const std::string& source, const std::string& options = {}) const;

  friend bool operator==(const Device& a, const Device& b) { return a.id() == b.id(); }

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace lifescope::opencl
