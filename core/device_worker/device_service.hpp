#pragma once

#include <mutex>
#include <optional>

#include "core/opencl/inventory.hpp"
#include "core/worker/server.hpp"

namespace lifescope::device_worker {

/// The driver of this process, for all its connections. It is loaded when it is first wanted.
class LoadedDriver {
 public:
  const opencl::Inventory& inventory();

 private:
  std::once_flag once_;
  opencl::Inventory inventory_;
};

/// Answers the questions of drivers/questions.hpp on one connection.
class DeviceService {
 public:
  DeviceService(worker::Server& server, LoadedDriver& driver);
  DeviceService(const DeviceService&) = delete;
  DeviceService& operator=(const DeviceService&) = delete;

  /// Throws Error if none has been opened.
  const opencl::Device& device() const;

 private:
  std::optional<opencl::Device> device_;
};

}  // namespace lifescope::device_worker
