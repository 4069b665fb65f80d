#include "core/device_worker/seam_filler.hpp"

#include <algorithm>

namespace lifescope::device_worker {
namespace {

/// A word of every seam, which may be read cell by cell.
constexpr double kWorkPerSeamWord = 1 << 12;

}  // namespace

SeamFiller::SeamFiller(Programs& programs, const Layout& layout)
    : fill_(programs, programs.plan.housekeeping, "fill_seams",
            {kWorkPerSeamWord * programs.plan.planes}),
      seams_(opencl::ScratchBuffer().holding<Seam>(programs.queue, layout.storedSeams.items)),
      count_(layout.storedSeams.items.size()),
      pitch_(static_cast<cl_uint>(layout.pitch())),
      rows_(static_cast<cl_uint>(layout.rows())) {
  Rect all = layout.storedArea;
  for (const Seam& seam : layout.storedSeams.items) all = all.united(seam.cells);
  // Only at the margin's outer ends does a seam have no other cells beside it.
  const auto splitsWord = [&](Coord x) {
    return x != all.left && x != all.right && x % kTileSide != 0;
  };
  for (const Seam& seam : layout.storedSeams.items) {
    mostWords_ = std::max<std::size_t>(mostWords_,
                                       seam.cells.blocks(kTileLevel).width() * seam.cells.height());
    sharesWords_ |= splitsWord(seam.cells.left) || splitsWord(seam.cells.right);
  }
}

void SeamFiller::enqueue(const cl::Buffer& cells) {
  if (count_ != 0)
    fill_.with(cells, pitch_, rows_, seams_, cl_int{sharesWords_}).run(mostWords_, count_);
}

}  // namespace lifescope::device_worker
