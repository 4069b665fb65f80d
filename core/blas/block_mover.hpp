#pragma once

#include <optional>

#include "core/blas/backend.hpp"
#include "core/opencl/queue.hpp"

namespace lifescope::blas {

/// Moves and clears blocks whose memory is a cl_mem. OpenCL's own calls for rectangles can neither
/// fill nor run backwards.
class BlockMover {
 public:
  explicit BlockMover(opencl::Queue& queue) : queue_(queue) {}

  Memory allocate(std::size_t bytes) const;
  void write(const Block& to, const std::byte* from);
  void read(const Block& from, std::byte* to);
  void clear(const Block& block);
  /// The two have the same width and count. Either pitch may be negative.
  void move(const Block& from, const Block& to);

 private:
  opencl::Queue& queue_;
  std::optional<opencl::Kernel> kernel_;  // built when first needed
};

}  // namespace lifescope::blas
