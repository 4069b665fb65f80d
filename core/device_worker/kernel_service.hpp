#pragma once

#include "core/device_worker/device_service.hpp"
#include "core/device_worker/rig.hpp"

namespace lifescope::device_worker {

/// Answers the questions of drivers/kernel_questions.hpp on one connection.
class KernelService {
 public:
  KernelService(worker::Server& server, const DeviceService& devices);
  KernelService(const KernelService&) = delete;
  KernelService& operator=(const KernelService&) = delete;

 private:
  Rig& rig();

  std::optional<Rig> rig_;
};

}  // namespace lifescope::device_worker
