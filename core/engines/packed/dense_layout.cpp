#include "core/engines/packed/dense_layout.hpp"

namespace lifescope::packed {

DenseLayout::DenseLayout(const Laws& laws, const Rect& area)
    : grid_(laws.grid),
      area_(area),
      planes_(laws.rule.planes()),
      seamDepth_(allowsDeepPasses() ? kDeep : 1),
      evenPointsUp_(laws.pointsUp({})) {
  Coord margin = kDeep;
  if (laws.rule.isWide()) {
    seamDepth_ = laws.rule.range();
    margin = seamDepth_ + Coord{2} * kTileSide;  // whole words are read around whole words
  } else if (grid_.finite() && grid_.seamDepth() >= 2 * kTileSide) {
    margin = kTileSide;
    spareMargin_ = margin - kDeep;
  }
  tiles_ = area.grown(margin).blocks(kTileLevel);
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
  return area_.translated(toStored());
}

std::vector<Seam> DenseLayout::storedSeams(Coord more) const {
  const Coord depth = seamDepth_ + more;
  std::vector<Seam> seams = grid_.seams(depth);
  for (Seam& seam : seams) {
    const Rect stored = seam.cells.intersected(area_.grown(depth));
    seam.origin = seam.source(stored.topLeft()) + toStored();
    seam.cells = stored.translated(toStored());
  }
  return seams;
}

}  // namespace lifescope::packed
