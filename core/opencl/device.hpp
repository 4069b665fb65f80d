#pragma once

#include <functional>
#include <memory>
#include <string>

#include "core/opencl/error.hpp"

namespace lifescope::opencl {

/// A device whose driver is loaded into this process. Copies share a context and built programs,
/// and may be used from any thread.
class Device {
 public:
  /// `id` is "PLATFORM:DEVICE".
  Device(cl_device_id handle, std::string id);

  const cl::Device& handle() const;
  const std::string& id() const;
  const DeviceFacts& facts() const;

  /// Made on first use, since that can take a GPU driver a second. Throws Failure.
  cl::Context context() const;
  /// Calls `build` unless it has a program under that key already.
  cl::Program remembered(const std::string& key, const std::function<cl::Program()>& build) const;
  bool remembers(const std::string& key) const;

  friend bool operator==(const Device& a, const Device& b) { return a.id() == b.id(); }

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace lifescope::opencl
