#pragma once

#include <cstddef>
#include <span>

#include "core/opencl/kernel.hpp"

#include <vector>

namespace lifescope::opencl {

/// An in-order command queue. Its calls throw Failure, and it finishes its work before it goes.
class Queue {
 public:
  /// `onFinished` is called whenever finish() has seen work done.
  explicit Queue(Device device, std::function<void()> onFinished = {});
  Queue(const Queue&) = delete;
  Queue& operator=(const Queue&) = delete;
  ~Queue();

  const Device& device() const { return device_; }
  const cl::CommandQueue& handle() const { return queue_; }

  /// Its contents are undefined.
  cl::Buffer allocate(std::size_t bytes) const;
  /// A buffer that is stored in `memory`, where that holds what kernels wrote once it has been read
  /// to that same place.
  cl::Buffer wrap(std::span<std::byte> memory) const;
  void clear(const cl::Buffer& buffer, std::size_t offset, std::size_t bytes, cl_uchar to = 0);
  void copy(const cl::Buffer& from, const cl::Buffer& to, std::size_t bytes);

  /// Both return when the transfer is done.
  template <typename Item>
  void write(const cl::Buffer& buffer, std::span<const Item> items, std::size_t offsetBytes = 0) {
    if (items.empty()) return;
    checked([&] {
      queue_.enqueueWriteBuffer(buffer, CL_TRUE, offsetBytes, items.size_bytes(), items.data());
    });
  }
  template <typename Item>
  void read(const cl::Buffer& buffer, std::span<Item> items, std::size_t offsetBytes = 0) {
    if (items.empty()) return;
    checked([&] {
      queue_.enqueueReadBuffer(buffer, CL_TRUE, offsetBytes, items.size_bytes(), items.data(),
                               nullptr, nextEvent());
    });
  }

  /// Starts the kernel, with the arguments that it has, on exactly these work-items.
  void launch(const Kernel& kernel, const WorkSize& size);
  void finish();

  /// Does the work on a queue that profiles, and returns the events of its launches and reads. An
  /// event slows a short command, so with `onlyEnds` they are the first's and a closing marker's.
  std::vector<cl::Event> profile(const std::function<void()>& work, bool onlyEnds);

 private:
  /// Null unless one is wanted.
  cl::Event* nextEvent();

  Device device_;
  cl::Context context_;
  cl::CommandQueue queue_;
  std::function<void()> onFinished_;
  std::vector<cl::Event> events_;
  std::size_t mostEvents_ = 0;
};

/// While this lasts, a GPU's driver can keep the host memory in place and copy to it directly,
/// which is several times as fast.
class PinnedMemory {
 public:
  PinnedMemory(const Queue& queue, std::span<std::byte> memory);
  PinnedMemory(const PinnedMemory&) = delete;
  PinnedMemory& operator=(const PinnedMemory&) = delete;
  ~PinnedMemory();

 private:
  cl::CommandQueue queue_;
  cl::Buffer buffer_;
  void* mapped_ = nullptr;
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
