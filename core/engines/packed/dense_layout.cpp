#include "lifescope/engines/packed/dense_layout.hpp"

namespace lifescope::packed {

DenseLayout::DenseLayout(const Grid& grid)
    : grid_(grid), tiles_(grid.area().grown(kDeep).blocks(kTileLevel)) {
  tiles_.right += tiles_.width() % 2;
}

Population DenseLayout::tileCount() const {
  return static_cast<Population>(tiles_.width()) * static_cast<Population>(tiles_.height());
}

Slot DenseLayout::slotOf(Point position) const {
  const Point offset = position - tiles_.topLeft();
  return static_cast<Slot>(offset.y * tiles_.width() + offset.x);
}

Rect DenseLayout::storedArea() const {
  return grid_.area().translated(toStored());
}

std::vector<Seam> DenseLayout::storedSeams() const {
  std::vector<Seam> seams = grid_.seams(allowsDeepPasses() ? kDeep : 1);
  for (Seam& seam : seams) {
    seam.cells = seam.cells.translated(toStored());
    seam.origin = seam.origin + toStored();
  }
  return seams;
}

}  // namespace lifescope::packed
