#pragma once

#include <array>
#include <optional>

#include "lifescope/lab/result.hpp"
#include "lifescope/opencl/queue.hpp"

namespace lifescope::lab {

/// Runs a user's kernel in this process, which should therefore be a child.
class Rig {
 public:
  Rig(const opencl::Program& built, const Settings& settings);

  opencl::WorkLimits limits() const { return kernel_.limits(); }
  /// Throws Error if the kernel's arguments are not those of the contract. With `amidLife`, what
  /// lies beyond the buffers reads as live cells.
  void load(const Cells& cells, const opencl::WorkSize& work, bool amidLife);
  /// Each launch works on the result of the last. It returns when they are done.
  void run(std::uint64_t launches);
  /// Throws opencl::DeviceError if the kernel has written just outside its buffers.
  Result fetch();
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

  bool packed_;
  opencl::Queue queue_;
  opencl::Kernel kernel_;
  opencl::WorkSize work_{{1}};
  Size size_;
  std::uint32_t guard_ = 0;
  std::vector<std::uint32_t> values_;
  std::array<Guarded, 2> buffers_;  // the first is current
};

}  // namespace lifescope::lab
