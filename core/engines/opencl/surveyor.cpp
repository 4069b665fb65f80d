#include "lifescope/engines/opencl/surveyor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace lifescope::opencl {
namespace {

/// As in kernels/survey.cl.
struct Tally {
  cl_ulong population;
  Rect bounds;
};

std::size_t sizeOf(const Rect& area) {
  return static_cast<std::size_t>(area.width() * area.height());
}

}  // namespace

Surveyor::Surveyor(Queue& queue, KernelShape shape, int planes, CellOrder order,
                   const Spacing& spacing)
    : Surveyor(queue, shape, housekeepingProgram(queue.device(), shape, planes, order), spacing) {}

Surveyor::Surveyor(Queue& queue, KernelShape shape, const Program& program, const Spacing& spacing)
    : queue_(queue),
      spacing_(spacing),
      putTiles_(shape, program, "put_tiles"),
      getTiles_(shape, program, "get_tiles"),
      countCells_(shape, program, "count_cells"),
      addTallies_(shape, program, "add_tallies"),
      drawTiles_(shape, program, "draw_tiles"),
      countPixels_(shape, program, "count_pixels"),
      shadeCounts_(shape, program, "shade_counts") {}

void Surveyor::write(std::span<const cl::Buffer> copies, std::span<const packed::Slot> slots,
                     std::span<const Bitmap> tiles) {
  if (slots.empty()) return;
  const cl::Buffer& slotList = slots_.holding(queue_, slots);
  const cl::Buffer& staged = tiles_.holding(queue_, tiles);
  for (const cl::Buffer& words : copies) {
    launch(queue_, putTiles_, slots.size(), words, spacing_, slotList,
           static_cast<cl_uint>(slots.size()), staged);
  }
  queue_.finish();
}

void Surveyor::read(const cl::Buffer& words, std::span<const packed::Slot> slots,
                    std::span<Bitmap> tiles) {
  if (slots.empty()) return;
  const cl::Buffer& staged = tiles_.withRoomFor(queue_, tiles.size_bytes());
  launch(queue_, getTiles_, slots.size(), words, spacing_, slots_.holding(queue_, slots),
         static_cast<cl_uint>(slots.size()), staged);
  queue_.read(staged, tiles);
}

Census Surveyor::census(const Cells& cells) {
  constexpr std::size_t kTalliesPerSum = 512;
  const std::size_t tiles = sizeOf(cells.survey.slots);
  const std::size_t tallies = countCells_.workItemsFor(tiles);
  std::vector<Tally> sums(addTallies_.workItemsFor(tallies / kTalliesPerSum));
  const cl::Buffer& partial = partial_.withRoomFor(queue_, tallies * sizeof(Tally));
  const cl::Buffer& result = result_.withRoomFor(queue_, sums.size() * sizeof(Tally));
  launch(queue_, countCells_, tiles, cells.words, cells.positions, spacing_, cells.survey, partial);
  launch(queue_, addTallies_, sums.size(), partial, static_cast<cl_uint>(tallies), result);
  queue_.read(result, std::span(sums));
  Census census;
  for (const Tally& sum : sums) {
    census.population += sum.population;
    census.bounds = census.bounds.united(sum.bounds);
  }
  return census;
}

Frame Surveyor::render(const Cells& cells, const Viewport& viewport) {
  Frame frame(viewport);
  const std::size_t pixels = frame.bytes.size();
  if (pixels == 0) return frame;
  const cl::Buffer& picture = result_.withRoomFor(queue_, pixels);
  const std::size_t tiles = sizeOf(cells.survey.slots);
  const cl_int level = viewport.level;
  if (level < kTileLevel) {
    queue_.clear(picture, 0, pixels);
    // A view of few tiles would leave most of a GPU idle.
    const std::size_t workItems = drawTiles_.workItemsFor(tiles);
    const auto shares =
        std::min<std::size_t>(drawTiles_.mostWorkItems / workItems, kTileSide >> level);
    drawTiles_.kernel.with(cells.words, cells.positions, spacing_, cells.survey, viewport.pixels,
                           level, picture);
    queue_.launch(drawTiles_.kernel,
                  drawTiles_.covering(workItems, std::max<std::size_t>(shares, 1)));
  } else {
    const cl::Buffer& counts = partial_.withRoomFor(queue_, pixels * sizeof(cl_ulong));
    queue_.clear(counts, 0, pixels * sizeof(cl_ulong));
    launch(queue_, countPixels_, tiles, cells.words, cells.positions, spacing_, cells.survey,
           viewport.pixels, level, counts);
    launch(queue_, shadeCounts_, pixels, counts, static_cast<cl_uint>(pixels), level, picture);
  }
  queue_.read(picture, std::span(frame.bytes));
  return frame;
}

cl::Buffer allocateZeroed(Queue& queue, std::size_t bytes) {
  try {
    cl::Buffer buffer = queue.allocate(bytes);
    queue.clear(buffer, 0, bytes);
    queue.finish();  // some drivers take the memory only at its first use
    return buffer;
  } catch (const Failure& failure) {
    if (!failure.isLackOfMemory() && failure.code() != CL_OUT_OF_RESOURCES) throw;
    throw Unfit(fmt::format("{} has no room for {} more: {}", queue.device().facts().name,
                            formatBytes(bytes), failure.what()));
  }
}

}  // namespace lifescope::opencl
