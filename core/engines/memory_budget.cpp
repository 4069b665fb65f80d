#include "core/engines/memory_budget.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/system/memory.hpp"

namespace lifescope {

std::uint64_t MemoryBudget::hostBytes() const {
  return host != 0 ? host : system::memoryAllowed() / 2;
}

std::uint64_t MemoryBudget::deviceBytes(std::uint64_t installed) const {
  return device != 0 ? std::min(device, installed) : installed / 4 * 3;
}

OverBudget::OverBudget(std::string_view place, std::uint64_t bytes)
    : Error(fmt::format("the pattern needs more than the memory budget of {} on {}",
                        formatBytes(bytes), place)) {}

void requireRoomFor(const Soup& soup, const MemoryBudget& budget) {
  const Rect tiles = Rect::centred(soup.width, soup.height).blocks(kTileLevel);
  const double occupied = 1 - std::pow(1 - soup.density, kTileSide * kTileSide);
  const double bytes =
      occupied * static_cast<double>(tiles.width() * tiles.height()) * kPatternBytesPerTile;
  if (bytes > static_cast<double>(budget.hostBytes()))
    throw OverBudget("the host", budget.hostBytes());
}

}  // namespace lifescope
