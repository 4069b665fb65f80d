#include "core/opencl/queue.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace lifescope::opencl {

namespace {

/// So that no fill or copy holds a slow GPU for long.
constexpr std::size_t kLargestPiece = std::size_t{1} << 28;

cl::NDRange rangeOf(const Extent& extent) {
  if (extent.empty()) return cl::NullRange;
  if (extent.size() == 1) return {extent[0]};
  return extent.size() == 2 ? cl::NDRange(extent[0], extent[1])
                            : cl::NDRange(extent[0], extent[1], extent[2]);
}

}  // namespace

Queue::Queue(Device device, std::function<void()> onFinished)
    : device_(std::move(device)),
      context_(device_.context()),
      queue_(checked([&] { return cl::CommandQueue(context_, device_.handle()); })),
      onFinished_(std::move(onFinished)) {}

Queue::~Queue() {
  clFinish(queue_());  // the C call: a failure here is past mending, and must not throw
}

cl::Buffer Queue::allocate(std::size_t bytes) const {
  return checked([&] { return cl::Buffer(context_, CL_MEM_READ_WRITE, bytes); });
}

cl::Buffer Queue::wrap(std::span<std::byte> memory) const {
  return checked([&] {
    return cl::Buffer(context_, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, memory.size(),
                      memory.data());
  });
}

void Queue::clear(const cl::Buffer& buffer, std::size_t offset, std::size_t bytes, cl_uchar to) {
  // NVIDIA's fills go astray in buffers of several gibibytes, so the rest is copied from the start.
  for (std::size_t done = 0; done < bytes; done += kLargestPiece) {
    if (done != 0) finish();
    const std::size_t size = std::min(kLargestPiece, bytes - done);
    checked([&] {
      done == 0 ? queue_.enqueueFillBuffer(buffer, to, offset, size)
                : queue_.enqueueCopyBuffer(buffer, buffer, offset, offset + done, size);
    });
  }
}

void Queue::copy(const cl::Buffer& from, const cl::Buffer& to, std::size_t bytes) {
  for (std::size_t done = 0; done < bytes; done += kLargestPiece) {
    if (done != 0) finish();
    checked([&] {
      queue_.enqueueCopyBuffer(from, to, done, done, std::min(kLargestPiece, bytes - done));
    });
  }
}

void Queue::launch(const Kernel& kernel, const WorkSize& size) {
  checked([&] {
    queue_.enqueueNDRangeKernel(kernel.handle(), rangeOf(size.offset()), rangeOf(size.global()),
                                rangeOf(size.local()), nullptr, nextEvent());
  });
}

void Queue::finish() {
  checked([&] { queue_.finish(); });
  if (onFinished_) onFinished_();
}

cl::Event* Queue::nextEvent() {
  return events_.size() < mostEvents_ ? &events_.emplace_back() : nullptr;
}

std::vector<cl::Event> Queue::profile(const std::function<void()>& work, bool onlyEnds) {
  finish();
  const cl::CommandQueue profiling = checked(
      [&] { return cl::CommandQueue(context_, device_.handle(), CL_QUEUE_PROFILING_ENABLE); });
  const std::shared_ptr<void> restore(nullptr,
                                      [this, usual = std::exchange(queue_, profiling)](void*) {
                                        clFinish(queue_());
                                        queue_ = usual;
                                        mostEvents_ = 0;
                                      });
  work();  // a new queue's first commands are slow
  finish();
  events_.clear();
  mostEvents_ = onlyEnds ? 1 : events_.max_size();
  work();
  if (onlyEnds)
    checked([&] { queue_.enqueueMarkerWithWaitList(nullptr, &events_.emplace_back()); });
  finish();
  return std::exchange(events_, {});
}

PinnedMemory::PinnedMemory(const Queue& queue, std::span<std::byte> memory)
    : queue_(queue.handle()), buffer_(queue.wrap(memory)) {
  checked([&] {
    mapped_ =
        queue_.enqueueMapBuffer(buffer_, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, memory.size());
  });
}

PinnedMemory::~PinnedMemory() {
  clEnqueueUnmapMemObject(queue_(), buffer_(), mapped_, 0, nullptr, nullptr);
  clFinish(queue_());
}

const cl::Buffer& ScratchBuffer::withRoomFor(const Queue& queue, std::size_t bytes) {
  if (bytes > bytes_ || bytes_ == 0) {
    const std::size_t room = std::bit_ceil(bytes);
    buffer_ = queue.allocate(room);
    bytes_ = room;
  }
  return buffer_;
}

}  // namespace lifescope::opencl
