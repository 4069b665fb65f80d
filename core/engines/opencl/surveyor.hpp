#pragma once

#include <span>

#include "lifescope/engines/opencl/kernel_source.hpp"

namespace lifescope::opencl {

/// The struct of the same name in kernels/survey.cl.
struct alignas(16) Survey {
  Rect slots;
  Rect grid;
  Point origin;
  cl_uint pitch = 1;
  cl_uint sparse = 0;
};

/// A store's cells as the kernels of survey.cl take them.
struct Cells {
  cl::Buffer words;
  cl::Buffer positions;  ///< Null for the dense layout.
  Survey survey;
};

/// Moves tiles to and from the device, and counts and draws them there.
class Surveyor {
 public:
  Surveyor(Queue& queue, KernelShape shape);

  void write(std::span<const cl::Buffer> copies, cl_uint pitch, std::span<const packed::Slot> slots,
             std::span<const Bitmap> tiles);
  void read(const cl::Buffer& words, cl_uint pitch, std::span<const packed::Slot> slots,
            std::span<Bitmap> tiles);
  Census census(const Cells& cells);
  Frame render(const Cells& cells, const Viewport& viewport);

 private:
  Surveyor(Queue& queue, KernelShape shape, const Program& program);

  Queue& queue_;
  ShapedKernel putTiles_;
  ShapedKernel getTiles_;
  ShapedKernel countCells_;
  ShapedKernel addTallies_;
  ShapedKernel drawTiles_;
  ShapedKernel shadeCounts_;
  ScratchBuffer slots_;
  ScratchBuffer tiles_;
  ScratchBuffer partial_;
  ScratchBuffer result_;
};

/// Two zeroed buffers of `bytes`. Throws Unfit if the device cannot supply them.
std::array<cl::Buffer, 2> allocateCopies(Queue& queue, std::size_t bytes);

}  // namespace lifescope::opencl
