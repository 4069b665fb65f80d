#include "core/device_worker/tile_kernels.hpp"

#include <algorithm>

namespace lifescope::device_worker {
namespace {

/// As in kernels/survey.cl.
struct Tally {
  cl_ulong population;
  Rect bounds;
};

std::size_t sizeOf(const Rect& area) {
  return static_cast<std::size_t>(area.width() * area.height());
}

/// Reading a cell from memory costs as much as several updates.
Items tilesOf(int planes, std::uint64_t most = Items::kAny) {
  return {4.0 * kTileSide * kTileSide * planes, most};
}

/// Tiles out of sight cost nothing. A GPU a hundred times slower than the fastest draws this many
/// in sight within a launch's time.
Items tilesToDraw(int planes) {
  return tilesOf(planes, (std::uint64_t{1} << 18) / planes);
}

constexpr Items kWords{64};

}  // namespace

TileKernels::TileKernels(Programs& programs, const Spacing& spacing)
    : queue_(programs.queue),
      onCpu_(queue_.device().facts().type == opencl::DeviceFacts::Type::Cpu),
      spacing_(spacing),
      putTiles_(programs, programs.plan.housekeeping, "put_tiles", tilesOf(1)),
      getTiles_(programs, programs.plan.housekeeping, "get_tiles", tilesOf(1)),
      countCells_(programs, programs.plan.housekeeping, "count_cells",
                  tilesOf(programs.plan.planes)),
      addTallies_(programs, programs.plan.housekeeping, "add_tallies", kWords),
      drawTiles_(programs, programs.plan.housekeeping, "draw_tiles",
                 tilesToDraw(programs.plan.planes)),
      countPixels_(programs, programs.plan.housekeeping, "count_pixels",
                   tilesToDraw(programs.plan.planes)),
      shadeCounts_(programs, programs.plan.housekeeping, "shade_counts", kWords) {
  // A first launch of each, with nothing to do.
  const cl::Buffer none;
  for (PacedKernel* move : {&putTiles_, &getTiles_}) move->with(none, spacing_, none, none).run(0);
  for (PacedKernel* draw : {&drawTiles_, &countPixels_})
    draw->with(none, none, spacing_, Survey{}, Rect{}, cl_int{0}, cl_int{0}, none).run(0);
  shadeCounts_.with(none, cl_int{0}, cl_int{0}, none).run(0);
  count({});
}

void TileKernels::put(std::span<const cl::Buffer> copies, std::span<const packed::Slot> slots,
                      const cl::Buffer& bitmaps, std::size_t count) {
  const cl::Buffer& slotList = slots_.holding(queue_, slots);
  for (const cl::Buffer& words : copies)
    putTiles_.with(words, spacing_, slotList, bitmaps).run(count);
  queue_.finish();
}

void TileKernels::get(const cl::Buffer& words, std::span<const packed::Slot> slots,
                      const cl::Buffer& bitmaps, std::size_t count) {
  getTiles_.with(words, spacing_, slots_.holding(queue_, slots), bitmaps).run(count);
}

void TileKernels::write(std::span<const cl::Buffer> copies, std::span<const packed::Slot> slots,
                        std::span<const Bitmap> tiles) {
  put(copies, slots, tiles_.holding(queue_, tiles), tiles.size());
}

void TileKernels::read(const cl::Buffer& words, std::span<const packed::Slot> slots,
                       std::span<Bitmap> tiles) {
  const cl::Buffer& staged = tiles_.withRoomFor(queue_, tiles.size_bytes());
  get(words, slots, staged, tiles.size());
  queue_.read(staged, tiles);
}

std::pair<std::uint64_t, Rect> TileKernels::count(const Cells& cells) {
  constexpr std::size_t kTalliesPerSum = 512;
  const std::size_t tiles = sizeOf(cells.survey.slots);
  const std::size_t tallies = countCells_.workItemsFor(tiles);
  std::vector<Tally> sums(addTallies_.workItemsFor(tallies / kTalliesPerSum));
  const cl::Buffer& partial = partial_.withRoomFor(queue_, tallies * sizeof(Tally));
  const cl::Buffer& result = result_.withRoomFor(queue_, sums.size() * sizeof(Tally));
  countCells_.with(cells.words, cells.positions, spacing_, cells.survey, partial).run(tiles);
  addTallies_.with(partial, result).run(tallies, 1, sums.size());
  queue_.read(result, std::span(sums));
  Tally all{};
  for (const Tally& sum : sums)
    all = {all.population + sum.population, all.bounds.united(sum.bounds)};
  return {all.population, all.bounds};
}

void TileKernels::render(const Cells& cells, const Viewport& viewport,
                         std::span<std::uint8_t> picture) {
  const std::size_t pixels = picture.size();
  // A CPU draws in place, which saves a copy.
  const cl::Buffer drawn =
      onCpu_ ? queue_.wrap(std::as_writable_bytes(picture)) : result_.withRoomFor(queue_, pixels);
  const std::size_t tiles = sizeOf(cells.survey.slots);
  const cl_int level = viewport.level;
  const cl_int byState = viewport.byState ? 1 : 0;
  if (level < kTileLevel) {
    queue_.clear(drawn, 0, pixels);
    // A view of few tiles would leave most of a GPU idle.
    const auto shares = std::clamp<std::size_t>(
        drawTiles_.mostWorkItems() / drawTiles_.workItemsFor(tiles), 1, kTileSide >> level);
    drawTiles_
        .with(cells.words, cells.positions, spacing_, cells.survey, viewport.pixels, level, byState,
              drawn)
        .run(tiles, shares);
  } else {
    const cl::Buffer& counts = partial_.withRoomFor(queue_, pixels * sizeof(cl_ulong));
    queue_.clear(counts, 0, pixels * sizeof(cl_ulong));
    countPixels_
        .with(cells.words, cells.positions, spacing_, cells.survey, viewport.pixels, level, byState,
              counts)
        .run(tiles);
    shadeCounts_.with(counts, level, byState, drawn).run(pixels);
  }
  queue_.read(drawn, picture);
}

}  // namespace lifescope::device_worker
