#pragma once

#include <cmath>

#include "core/engines/memory_budget.hpp"
#include "core/life/soup.hpp"

namespace lifescope {

/// For before a soup is made. Throws OverBudget if its cells alone would not fit on the host.
inline void requireRoomFor(const Soup& soup, const MemoryBudget& budget) {
  const Rect tiles = Rect::centred(soup.width, soup.height).blocks(kTileLevel);
  const double occupied = 1 - std::pow(1 - soup.density, kTileSide * kTileSide);
  const double bytes =
      occupied * static_cast<double>(tiles.width() * tiles.height()) * kPatternBytesPerTile;
  if (bytes > static_cast<double>(budget.hostBytes()))
    throw OverBudget("the host", budget.hostBytes());
}

}  // namespace lifescope
