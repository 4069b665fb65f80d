#pragma once

#include <cstddef>
#include <span>

#include "lifescope/opencl/device.hpp"
#include "lifescope/opencl/error.hpp"

namespace lifescope::opencl {

cl::Kernel kernelOf(const cl::Program& program, const char* name);

/// An in-order command queue. Its calls throw Failure, and it finishes its work before it goes.
class Queue {
 public:
  explicit Queue(Device device);
  Queue(const Queue&) = delete;
  Queue& operator=(const Queue&) = delete;
  ~Queue();

  const Device& device() const { return device_; }

  /// Its contents are undefined.
  cl::Buffer allocate(std::size_t bytes) const;
  void clear(const cl::Buffer& buffer, std::size_t offset, std::size_t bytes);
  void copy(const cl::Buffer& from, const cl::Buffer& to, std::size_t bytes);

  /// Both return when the transfer is done.
  template <typename Item>
  void write(const cl::Buffer& buffer, std::span<const Item> items) {
    if (items.empty()) return;
    checked(
        [&] { queue_.enqueueWriteBuffer(buffer, CL_TRUE, 0, items.size_bytes(), items.data()); });
  }
  template <typename Item>
  void read(const cl::Buffer& buffer, std::span<Item> items) {
    if (items.empty()) return;
    checked(
        [&] { queue_.enqueueReadBuffer(buffer, CL_TRUE, 0, items.size_bytes(), items.data()); });
  }

  /// Starts at least `items` work-items, in whole groups of `groupSize`.
  template <typename... Arguments>
  void launch(cl::Kernel& kernel, std::size_t items, std::size_t groupSize,
              const Arguments&... arguments) {
    checked([&] {
      cl_uint index = 0;
      (kernel.setArg(index++, arguments), ...);
      const std::size_t groups = std::max<std::size_t>(1, (items + groupSize - 1) / groupSize);
      queue_.enqueueNDRangeKernel(kernel, cl::NullRange, groups * groupSize, groupSize);
    });
  }

  /// The largest work-group, up to `wanted`, that both the device and the kernel allow.
  std::size_t groupSizeFor(const cl::Kernel& kernel, std::size_t wanted) const;

  void finish();

 private:
  Device device_;
  cl::Context context_;
  cl::CommandQueue queue_;
};

/// A buffer for passing data, which grows to the most that it was asked to hold.
class ScratchBuffer {
 public:
  const cl::Buffer& withRoomFor(const Queue& queue, std::size_t bytes);

  template <typename Item>
  const cl::Buffer& holding(Queue& queue, std::span<const Item> items) {
    queue.write(withRoomFor(queue, items.size_bytes()), items);
    return buffer_;
  }

 private:
  cl::Buffer buffer_;
  std::size_t bytes_ = 0;
};

}  // namespace lifescope::opencl
