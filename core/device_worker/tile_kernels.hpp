#pragma once

#include <span>

#include "core/device_worker/paced_kernel.hpp"

namespace lifescope::device_worker {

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
class TileKernels {
 public:
  TileKernels(Programs& programs, const Spacing& spacing);

  const Spacing& spacing() const { return spacing_; }
  void write(std::span<const cl::Buffer> copies, std::span<const packed::Slot> slots,
             std::span<const Bitmap> tiles);
  void read(const cl::Buffer& words, std::span<const packed::Slot> slots, std::span<Bitmap> tiles);
  // The same two, for `count` bitmaps that are on the device.
  void put(std::span<const cl::Buffer> copies, std::span<const packed::Slot> slots,
           const cl::Buffer& bitmaps, std::size_t count);
  void get(const cl::Buffer& words, std::span<const packed::Slot> slots, const cl::Buffer& bitmaps,
           std::size_t count);
  /// The population and the bounds.
  std::pair<std::uint64_t, Rect> count(const Cells& cells);
  void render(const Cells& cells, const Viewport& viewport, std::span<std::uint8_t> picture);

 private:
  opencl::Queue& queue_;
  bool onCpu_;
  Spacing spacing_;
  PacedKernel putTiles_;
  PacedKernel getTiles_;
  PacedKernel countCells_;
  PacedKernel addTallies_;
  PacedKernel drawTiles_;
  PacedKernel countPixels_;
  PacedKernel shadeCounts_;
  opencl::ScratchBuffer slots_;
  opencl::ScratchBuffer tiles_;
  opencl::ScratchBuffer partial_;
  opencl::ScratchBuffer result_;
};

}  // namespace lifescope::device_worker
