#include "core/life/soup.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>

#include "core/life/error.hpp"
#include "core/life/pattern_builder.hpp"

namespace lifescope {
namespace {

constexpr int kDensityBits = 16;
constexpr Coord kMostTiles = Coord{1} << 24;

/// SplitMix64. The standard library's distributions differ between machines.
class RandomWords {
 public:
  /// Each tile has a stream of its own, so its cells do not depend on the soup's size.
  RandomWords(std::uint64_t seed, Point tile) : state_(seed) {
    state_ = next() ^ static_cast<Word>(tile.x);
    state_ = next() ^ static_cast<Word>(tile.y);
    state_ = next();
  }

  /// Each bit is set with probability `odds` / 2^kDensityBits.
  Word biased(unsigned odds) {
    if (odds >> kDensityBits != 0) return ~Word{0};
    Word bits = 0;
    for (int digit = std::countr_zero(odds); digit < kDensityBits; ++digit) {
      bits = ((odds >> digit) & 1) != 0 ? bits | next() : bits & next();
    }
    return bits;
  }

 private:
  Word next() {
    Word mixed = state_ += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31);
  }

  Word state_;
};

}  // namespace

Soup Soup::ofSize(std::string_view size) {
  const auto [width, height] = parseSize(size);
  return {.width = width, .height = height};
}

void Soup::check(const Grid& grid) const {
  if (!(density >= 0 && density <= 1)) throw Error("a soup's density must be from 0 to 1");
  const std::string name =
      fmt::format("a soup of {} x {}", formatSigned(width), formatSigned(height));
  const Rect tiles = Rect::centred(width, height).blocks(kTileLevel);
  if (!tiles.empty() && tiles.width() > kMostTiles / tiles.height()) {
    throw Error(name + " is too large: the limit is the area of a square of side 262,144");
  }
  if (width > grid.area().width() || height > grid.area().height()) {
    throw Error(fmt::format("{} does not fit the grid ({})", name, grid.description()));
  }
}

Pattern Soup::pattern(const Progress& progress) const {
  check({});
  const Rect area = Rect::centred(width, height);
  const Rect tiles = area.blocks(kTileLevel);
  const auto odds = static_cast<unsigned>(std::lround(std::ldexp(density, kDensityBits)));
  TileCollector collector;
  for (Coord y = tiles.top; y < tiles.bottom; ++y) {
    progress.report(static_cast<double>(y - tiles.top) / static_cast<double>(tiles.height()));
    for (Coord x = tiles.left; x < tiles.right; ++x) {
      RandomWords random(seed, {x, y});
      Bitmap cells = maskOf(area, {x, y});
      for (Word& row : cells) row &= random.biased(odds);
      collector.add({x, y}, Tile(cells));
    }
  }
  return std::move(collector).build();
}

}  // namespace lifescope
