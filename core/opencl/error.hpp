#pragma once

#include <CL/opencl.hpp>
#include <string>
#include <string_view>

#include "core/opencl/facts.hpp"

namespace lifescope::opencl {

/// A failed OpenCL call. The message has the call, the code's name, what it means, and any log.
class Failure : public DeviceError {
 public:
  Failure(std::string_view call, cl_int code, std::string buildLog = {},
          std::string_view detail = {});

  cl_int code() const { return code_; }
  const std::string& buildLog() const { return buildLog_; }
  bool isLackOfMemory() const;

 private:
  cl_int code_;
  std::string buildLog_;
};

/// "CL_OUT_OF_RESOURCES"
std::string codeName(cl_int code);

/// Runs clhpp calls, turning their exceptions into Failures.
template <typename Calls>
decltype(auto) checked(const Calls& calls) {
  try {
    return calls();

  } catch (const cl::Error& error) {
    throw Failure(error.what(), error.err());
  }
}

}  // namespace lifescope::opencl
