#include "core/blas/block_mover.hpp"

#include <algorithm>
#include <utility>

#include "core/life/numbers.hpp"
#include "core/opencl/binary_cache.hpp"

namespace lifescope::blas {
namespace {

constexpr const char* kSource =
#include "blocks.cl.inc"
    ;

cl::Buffer bufferOf(const Block& block) {
  return cl::Buffer(static_cast<cl_mem>(block.memory), true);
}

/// The same pieces with no gaps, in other memory.
Block packedIn(const Memory& memory, const Block& shape) {
  return {memory.get(), 0, shape.width, shape.count, static_cast<std::ptrdiff_t>(shape.width)};
}

cl_long words(auto bytes) {
  return static_cast<cl_long>(bytes) / cl_long{sizeof(cl_uint)};
}

}  // namespace

Memory BlockMover::allocate(std::size_t bytes) const {
  const opencl::DeviceFacts& facts = queue_.device().facts();
  if (bytes > facts.largestBufferBytes) {
    throw Error(facts.name + " takes arrays of up to " + formatBytes(facts.largestBufferBytes) +
                ", not " + formatBytes(bytes));
  }
  cl::Buffer buffer = queue_.allocate(bytes);
  return {std::exchange(buffer(), nullptr),
          [](void* held) { clReleaseMemObject(static_cast<cl_mem>(held)); }};
}

void BlockMover::write(const Block& to, const std::byte* from) {
  if (to.count == 1) return queue_.write(bufferOf(to), std::span(from, to.width), to.offset);
  const Memory staged = allocate(to.bytes());
  write({staged.get(), 0, to.bytes()}, from);
  move(packedIn(staged, to), to);
}

void BlockMover::read(const Block& from, std::byte* to) {
  if (from.count == 1) return queue_.read(bufferOf(from), std::span(to, from.width), from.offset);
  const Memory staged = allocate(from.bytes());
  move(from, packedIn(staged, from));
  read({staged.get(), 0, from.bytes()}, to);
}

void BlockMover::clear(const Block& block) {
  block.count == 1 ? queue_.clear(bufferOf(block), block.offset, block.width) : move({}, block);
}

void BlockMover::move(const Block& from, const Block& to) {
  constexpr std::size_t kGroup = 64;
  constexpr std::size_t kMostGroups = 16'384;
  if (!kernel_) kernel_.emplace(opencl::cachedProgram(queue_.device(), kSource), "move_block");
  kernel_->with(bufferOf(from), words(from.offset), words(from.pitch), bufferOf(to),
                words(to.offset), words(to.pitch), words(to.width), static_cast<cl_long>(to.count));
  const std::size_t groups =
      std::min(divideRoundingUp(to.bytes(), kGroup * sizeof(cl_uint)), kMostGroups);
  queue_.launch(*kernel_,
                opencl::WorkSize({groups * kGroup}).withLocal({kGroup}).fitted(kernel_->limits()));
}

}  // namespace lifescope::blas
