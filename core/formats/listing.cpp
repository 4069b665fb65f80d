#include "core/formats/listing.hpp"

#include <algorithm>

#include "core/formats/files.hpp"
#include "core/system/memory.hpp"

namespace lifescope::formats {
namespace {

/// No fewer than a reader would find crossed by the run that first reaches them.
std::size_t countCrossedTiles(const Pattern& pattern) {
  std::size_t count = 0;
  pattern.forEachTile([&](Point /*position*/, const Tile& tile) {
    const Bitmap rows = tile.occupied();
    const auto* first = std::ranges::find_if(rows, [](Word row) { return row != 0; });
    if (first != rows.end() && *first == ~Word{0}) ++count;
  });
  return count;
}

}  // namespace

PatternBuilder::Limits listingLimits(const Rule& rule) {
  constexpr std::uint64_t kBytesBesidePlanes = 384;
  const std::uint64_t each = kBytesBesidePlanes + rule.planes() * sizeof(Bitmap);
  return {.tiles = std::max(PatternBuilder::kMostTiles, system::memoryAllowed() / 2 / each)};
}

void requireListable(const Pattern& pattern, const PatternBuilder::Limits& limits) {
  const Population tiles = pattern.tileCount();
  if (tiles > limits.tiles ||
      (tiles > limits.crossedTiles && countCrossedTiles(pattern) > limits.crossedTiles))
    throw TooLargeForFormat(
        "the pattern is too large to list cell by cell; save it as macrocell (.mc)");
}

}  // namespace lifescope::formats
