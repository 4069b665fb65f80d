#pragma once

#include <optional>

#include "core/device_worker/user_cells.hpp"

namespace lifescope::device_worker {

std::vector<drivers::questions::KernelFacts> kernelsOf(const opencl::Program& program);
opencl::Program rimProgramOn(const opencl::Device& device);

/// A user's kernels, with a board and their other arguments.
class UserKernel {
 public:
  /// `rimProgram` may be null unless the rim is to be wrapped.
  UserKernel(const opencl::Program& program, const opencl::Program* rimProgram,
             opencl::Queue& queue, drivers::questions::LoadCells cells);

  /// Each launch works on the result of the last. It returns when they are done.
  void run(std::uint64_t launches);
  /// Throws opencl::DeviceError if the kernel has written just outside its buffers.
  drivers::questions::FetchCells::Answer fetch();
  /// For one launch, by itself or with its result copied to the host.
  double time(bool withReadBack);

 private:
  /// Sets an argument that is no board.
  void give(opencl::Kernel& kernel, cl_uint index, const drivers::questions::Value& value);
  void launch();

  opencl::Queue& queue_;
  drivers::questions::LoadCells loaded_;
  std::vector<opencl::Kernel> kernels_;  // one for each call
  std::vector<UserCells> boards_;        // the first is current
  std::optional<UserCells> cleared_;
  std::optional<opencl::Kernel> rimWrapper_;
  std::vector<cl::Memory> memories_;
  std::vector<cl::Sampler> samplers_;
  std::uint64_t launches_ = 0;
  std::string bytes_;
};

}  // namespace lifescope::device_worker
