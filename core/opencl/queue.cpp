#include "lifescope/opencl/queue.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace lifescope::opencl {

namespace {

cl::NDRange rangeOf(const Extent& extent) {
  if (extent.empty()) return cl::NullRange;
  if (extent.size() == 1) return {extent[0]};
  return extent.size() == 2 ? cl::NDRange(extent[0], extent[1])
                            : cl::NDRange(extent[0], extent[1], extent[2]);
}

}  // namespace

Queue::Queue(Device device)
    : device_(std::move(device)),
      context_(device_.context()),
      queue_(checked([&] { return cl::CommandQueue(context_, device_.handle()); })) {}

Queue::~Queue() {
  clFinish(queue_());  // the C call: a failure here is past mending, and must not throw
}

cl::Buffer Queue::allocate(std::size_t bytes) const {
  return checked([&] { return cl::Buffer(context_, CL_MEM_READ_WRITE, bytes); });
}

void Queue::clear(const cl::Buffer& buffer, std::size_t offset, std::size_t bytes) {
  // NVIDIA's fills go astray in buffers of several gibibytes, so the rest is copied from the start.
  constexpr std::size_t kLargestFill = std::size_t{1} << 30;
  for (std::size_t done = 0; done < bytes; done += kLargestFill) {
    const std::size_t size = std::min(kLargestFill, bytes - done);
    checked([&] {
      done == 0 ? queue_.enqueueFillBuffer(buffer, cl_uchar{0}, offset, size)
                : queue_.enqueueCopyBuffer(buffer, buffer, offset, offset + done, size);
    });
  }
}

void Queue::copy(const cl::Buffer& from, const cl::Buffer& to, std::size_t bytes) {
  if (bytes != 0) checked([&] { queue_.enqueueCopyBuffer(from, to, 0, 0, bytes); });
}

void Queue::launch(const Kernel& kernel, const WorkSize& size) {
  checked([&] {
    queue_.enqueueNDRangeKernel(kernel.handle(), rangeOf(size.offset()), rangeOf(size.global()),
                                rangeOf(size.local()));
  });
}

void Queue::finish() {
  checked([&] { queue_.finish(); });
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
