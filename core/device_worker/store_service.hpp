#pragma once

#include <map>
#include <mutex>

#include "core/device_worker/device_service.hpp"
#include "core/device_worker/stores.hpp"

namespace lifescope::device_worker {

/// Copies on their way from one connection to another.
class PassedCopies {
 public:
  std::uint64_t leave(TileCopy copy);
  TileCopy take(std::uint64_t number);

 private:
  std::mutex mutex_;
  std::map<std::uint64_t, TileCopy> copies_;
  std::uint64_t lastNumber_ = 0;
};

/// Answers the questions of engines/opencl/questions.hpp on one connection.
class StoreService {
 public:
  StoreService(worker::Server& server, const DeviceService& devices, PassedCopies& passed);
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
  std::optional<TileCopy> copy_;  // in place of a store
  std::optional<TileKernels> copyReader_;
};

}  // namespace lifescope::device_worker
