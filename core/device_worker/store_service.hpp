#pragma once

#include "core/device_worker/device_service.hpp"
#include "core/device_worker/stores.hpp"

namespace lifescope::device_worker {

/// Answers the questions of engines/opencl/questions.hpp on one connection.
class StoreService {
 public:
  StoreService(worker::Server& server, const DeviceService& devices);
  StoreService(const StoreService&) = delete;
  StoreService& operator=(const StoreService&) = delete;

 private:
  Programs& programs();
  /// Throws Error unless the connection has a store of that kind.
  template <typename Kind = Store>
  Kind& store();

  std::optional<Programs> programs_;
  std::optional<opencl::PinnedMemory> pinned_;
  std::unique_ptr<Store> store_;
};

}  // namespace lifescope::device_worker
