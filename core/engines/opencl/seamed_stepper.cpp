#include "lifescope/engines/opencl/seamed_stepper.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace lifescope::opencl {

SeamedStepper::SeamedStepper(const DenseTask& task, CellOrder order)
    : queue_(task.queue),
      layout_(task.layout),
      order_(order),
      fillSeams_(task.shape,
                 housekeepingProgram(queue_.device(), task.shape, task.rule.planes(), order),
                 "fill_seams") {
  const std::vector<Seam> seams = layout_.storedSeams();
  seams_ = ScratchBuffer().holding<Seam>(queue_, seams);
  seamCount_ = seams.size();
  const Rect area = layout_.storedArea();
  Rect all = area;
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
    if (seamCount_ != 0) {
      fillSeams_.kernel.with(copies[0], pitch(), rows(), seams_, cl_int{seamsShareWords_});
      queue_.launch(fillSeams_.kernel,
                    fillSeams_.covering(fillSeams_.workItemsFor(mostSeamWords_), seamCount_));
    }
    enqueuePass(pass, copies[0], copies[1]);
  }
}

}  // namespace lifescope::opencl
