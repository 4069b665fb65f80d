#pragma once

#include <array>

#include "core/drivers/kernel_questions.hpp"
#include "core/opencl/queue.hpp"

namespace lifescope::device_worker {

/// Runs a user's kernel.
class Rig {
 public:
  /// Throws Error if the kernel's arguments are not those of the contract.
  Rig(opencl::Program built, const std::string& name, bool packed);

  const opencl::Program& program() const { return program_; }
  opencl::WorkLimits limits() const { return kernel_.limits(); }
  void load(const drivers::questions::LoadCells& cells);
  /// Each launch works on the result of the last. It returns when they are done.
  void run(std::uint64_t launches);
  /// Throws opencl::DeviceError if the kernel has written just outside its buffers.
  drivers::questions::FetchCells::Answer fetch();
  /// For one launch, by itself or with its result copied to the host.
  double time(bool withReadBack);

 private:
  /// A buffer for the kernel, inside a larger one whose ends it must leave alone.
  struct Guarded {
    cl::Buffer whole;
    cl::Buffer inner;
  };

  Guarded upload(const std::vector<std::uint32_t>& values);
  void requireIntact(const Guarded& buffer);
  /// The word that holds an int of the buffer when they are packed, and its bit there.
  std::pair<std::size_t, std::size_t> bitOf(std::size_t index) const;

  opencl::Program program_;
  bool packed_;
  opencl::Queue queue_;
  opencl::Kernel kernel_;
  opencl::WorkSize work_{{1}};
  cl_int columns_ = 0;
  cl_int rows_ = 0;
  std::uint32_t guard_ = 0;
  std::vector<std::uint32_t> values_;
  std::array<Guarded, 2> buffers_;  // the first is current
};

}  // namespace lifescope::device_worker
