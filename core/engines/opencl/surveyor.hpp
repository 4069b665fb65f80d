#pragma once

#include <span>

#include "lifescope/engines/opencl/kernel_source.hpp"

namespace lifescope::opencl {

// These two are as in kernels/survey.cl.

/// How many words there are from a row, a row of tiles and a plane to the next.
struct Spacing {
  cl_ulong pitch = 1;
  cl_ulong band = 0;
  cl_ulong plane = 0;
};

struct alignas(16) Survey {
  Rect slots;
  Rect grid;
  Point origin;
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
  Surveyor(Queue& queue, KernelShape shape, int planes, CellOrder order, const Spacing& spacing);

  void write(std::span<const cl::Buffer> copies, std::span<const packed::Slot> slots,
             std::span<const Bitmap> tiles);
  void read(const cl::Buffer& words, std::span<const packed::Slot> slots, std::span<Bitmap> tiles);
  Census census(const Cells& cells);
  Frame render(const Cells& cells, const Viewport& viewport);

 private:
  Surveyor(Queue& queue, KernelShape shape, const Program& program, const Spacing& spacing);

  Queue& queue_;
  Spacing spacing_;
  ShapedKernel putTiles_;
  ShapedKernel getTiles_;
  ShapedKernel countCells_;
  ShapedKernel addTallies_;
  ShapedKernel drawTiles_;
  ShapedKernel countPixels_;
  ShapedKernel shadeCounts_;
  ScratchBuffer slots_;
  ScratchBuffer tiles_;
  ScratchBuffer partial_;
  ScratchBuffer result_;
};

/// Throws Unfit if the device cannot supply it.
cl::Buffer allocateZeroed(Queue& queue, std::size_t bytes);

inline std::array<cl::Buffer, 2> allocateCopies(Queue& queue, std::size_t bytes) {
  return {allocateZeroed(queue, bytes), allocateZeroed(queue, bytes)};
}

}  // namespace lifescope::opencl
