#pragma once

#include "core/device_worker/device_service.hpp"
#include "core/device_worker/user_kernel.hpp"

#include <map>

namespace lifescope::device_worker {

/// Answers the questions of drivers/kernel_questions.hpp on one connection.
class KernelService {
 public:
  KernelService(worker::Server& server, const DeviceService& devices);
  KernelService(const KernelService&) = delete;
  KernelService& operator=(const KernelService&) = delete;

 private:
  const opencl::Program& program() const;
  UserKernel& loaded();

  std::map<std::string, opencl::Program> programs_;  // by their options
  std::string options_;
  std::optional<opencl::Program> rimProgram_;
  std::optional<opencl::Queue> queue_;
  std::optional<UserKernel> loaded_;
};

}  // namespace lifescope::device_worker
