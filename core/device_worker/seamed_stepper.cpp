#include "core/device_worker/seamed_stepper.hpp"

#include <algorithm>

namespace lifescope::device_worker {
namespace {

/// A word of every seam, which may be read cell by cell.
constexpr double kWorkPerSeamWord = 1 << 12;

}  // namespace

SeamedStepper::SeamedStepper(Programs& programs, Layout layout)
    : layout_(std::move(layout)),
      fillSeams_(programs, programs.plan.housekeeping, "fill_seams",
                 {kWorkPerSeamWord * programs.plan.planes}) {
  const std::vector<Seam>& seams = layout_.storedSeams.items;
  seams_ = opencl::ScratchBuffer().holding<Seam>(programs.queue, seams);
  Rect all = area();
  for (const Seam& seam : seams) all = all.united(seam.cells);
  // Only at the margin's outer ends does a seam have no other cells beside it.
  const auto splitsWord = [&](Coord x) {
    return x != all.left && x != all.right && x % kTileSide != 0;
  };
  for (const Seam& seam : seams) {
    mostSeamWords_ = std::max<std::size_t>(
        mostSeamWords_, seam.cells.blocks(kTileLevel).width() * seam.cells.height());
    seamsShareWords_ |= splitsWord(seam.cells.left) || splitsWord(seam.cells.right);
  }
}

void SeamedStepper::enqueue(packed::Pass pass, std::uint64_t count, Copies& copies) {
  for (; count > 0; --count, std::swap(copies[0], copies[1])) {
    if (const std::size_t seams = layout_.storedSeams.items.size(); seams != 0) {
      fillSeams_.with(copies[0], pitch(), rows(), seams_, cl_int{seamsShareWords_})
          .run(mostSeamWords_, seams);
    }
    enqueuePass(pass, copies[0], copies[1]);
  }
}

}  // namespace lifescope::device_worker
