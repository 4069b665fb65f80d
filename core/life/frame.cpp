#include "core/life/frame.hpp"

#include <bit>
#include <unordered_map>
#include <utility>

namespace lifescope {
namespace {

/// kernels/draw.cl shades in the same way.
std::uint8_t shade(Population count, int level) {
  if (count == 0) return 0;
  if (level == 0) return 1;
  // At the highest levels a few low bits are dropped first, so that the product fits.
  const int dropped = std::max(0, 2 * level - 120);
  return static_cast<std::uint8_t>(1 + (((count >> dropped) * 254) >> (2 * level - dropped)));
}

std::size_t indexOf(const Rect& pixels, Point pixel) {
  return static_cast<std::size_t>((pixel.y - pixels.top) * pixels.width() + pixel.x - pixels.left);
}

using LowestStates = std::unordered_map<const quadtree::Node*, State>;

State lowestStateOf(const quadtree::Node& node, LowestStates& known) {
  if (node.highestState == 1) return 1;
  if (const auto found = known.find(&node); found != known.end()) return found->second;
  if (node.isLeaf()) return known[&node] = node.tile().lowestState();
  State lowest = node.highestState;
  for (const auto& child : node.quadrants()) {
    if (child && lowest > 1) lowest = std::min(lowest, lowestStateOf(*child, known));
  }
  return known[&node] = lowest;
}

void paintNode(FramePainter& painter, const quadtree::Node& node, Point corner,
               const Viewport& viewport, LowestStates& known) {
  const auto& [pixels, level, byState] = viewport;
  if (!node.bounds.translated(corner).blocks(level).intersects(pixels)) return;
  if (node.level == level) {
    byState ? painter.paintState(corner, lowestStateOf(node, known))
            : painter.paintPixel(corner, node.population);
  } else if (level > 0 && !byState && node.population == Population{1} << (2 * node.level)) {
    painter.paintSolid(node.bounds.translated(corner));
  } else if (node.isLeaf()) {
    painter.paintTile(tileOf(corner), node.tile());
  } else {
    for (int index = 0; index < 4; ++index) {
      if (const auto& child = node.quadrants()[index]) {
        paintNode(painter, *child, corner + quadtree::quadrantOffset(index, node.level), viewport,
                  known);
      }
    }
  }
}

}  // namespace

Rect Viewport::cells() const {
  const Rect shown = pixels.intersected(kUniverse.blocks(level));
  const Coord side = Coord{1} << level;
  return {shown.left * side, shown.top * side, shown.right * side, shown.bottom * side};
}

Viewport Viewport::fitting(const Rect& cells, Coord longestSide) {
  Viewport fit{cells};
  while (std::max(fit.pixels.width(), fit.pixels.height()) > longestSide)
    fit.pixels = cells.blocks(++fit.level);
  return fit;
}

Frame::Frame(const Viewport& shown)
    : viewport(shown),
      bytes(static_cast<std::size_t>(shown.pixels.width() * shown.pixels.height())) {}

std::uint8_t Frame::at(Point pixel) const {
  return viewport.pixels.contains(pixel) ? bytes[indexOf(viewport.pixels, pixel)] : 0;
}

FramePainter::FramePainter(const Viewport& viewport) : frame_(viewport) {}

void FramePainter::paintShades(Point position, const Bitmap& alive) {
  const auto& [pixels, level, byState] = frame_.viewport;
  const Rect covered = cellsOfTile(position).blocks(level);
  const Rect shown = covered.intersected(pixels);
  if (shown.empty() || isBlank(alive)) return;
  if (level >= kTileLevel) {
    counts_.resize(frame_.bytes.size());
    counts_[indexOf(pixels, shown.topLeft())] += countCells(alive);
    return;
  }
  const int side = 1 << level;
  const Word field = bitRange(0, side);
  for (Coord y = shown.top; y < shown.bottom; ++y) {
    // Even and odd pixels are summed apart, which leaves each sum twice its field's room.
    const Word evenFields = ~Word{0} / ((Word{1} << side) + 1);
    std::array<Word, 2> sums{};
    for (int row = 0; row < side; ++row) {
      const Word counts = countFields(alive[(y - covered.top) * side + row], level);
      sums[0] += counts & evenFields;
      sums[1] += (counts >> side) & evenFields;
    }
    if ((sums[0] | sums[1]) == 0) continue;
    std::uint8_t* out = &frame_.bytes[indexOf(pixels, {shown.left, y})];
    for (Coord x = shown.left - covered.left; x < shown.right - covered.left; ++x) {
      *out++ = shade((sums[x & 1] >> ((x & ~1) * side)) & (field << side | field), level);
    }
  }
}

void FramePainter::paintTile(Point position, const Tile& tile) {
  const auto& [pixels, level, byState] = frame_.viewport;
  if (byState && level > 0) return paintStates(position, tile);
  if (tile.planeCount() == 1) return paintShades(position, tile.plane(0));
  if (level > 0) return paintShades(position, tile.occupied());
  const Rect shown = cellsOfTile(position).intersected(pixels);
  for (Coord y = shown.top; y < shown.bottom; ++y) {
    for (Coord x = shown.left; x < shown.right; ++x) {
      frame_.bytes[indexOf(pixels, {x, y})] =
          tile.state(static_cast<int>(x & (kTileSide - 1)), static_cast<int>(y & (kTileSide - 1)));
    }
  }
}

void FramePainter::paintStates(Point position, const Tile& tile) {
  const int side = 1 << std::min(frame_.viewport.level, kTileLevel);
  const Bitmap occupied = tile.occupied();
  for (int y = 0; y < kTileSide; ++y) {
    for (Word left = occupied[y]; left != 0;) {
      const int x = std::countr_zero(left) & -side;
      const Word field = bitRange(x, x + side);
      paintState(position * kTileSide + Point{x, y}, tile.lowestState(y, left & field));
      left &= ~field;
    }
  }
}

void FramePainter::paintState(Point cell, State lowest) {
  const auto& [pixels, level, byState] = frame_.viewport;
  const Point pixel{cell.x >> level, cell.y >> level};
  if (!pixels.contains(pixel)) return;
  std::uint8_t& byte = frame_.bytes[indexOf(pixels, pixel)];
  if (byte == 0 || lowest < byte) byte = lowest;
}

void FramePainter::paintPixel(Point cell, Population count) {
  const auto& [pixels, level, byState] = frame_.viewport;
  const Point pixel{cell.x >> level, cell.y >> level};
  if (pixels.contains(pixel)) frame_.bytes[indexOf(pixels, pixel)] = shade(count, level);
}

void FramePainter::paintSolid(const Rect& cells) {
  const auto& [pixels, level, byState] = frame_.viewport;
  const Rect shown = cells.blocks(level).intersected(pixels);
  for (Coord y = shown.top; y < shown.bottom; ++y)
    std::fill_n(&frame_.bytes[indexOf(pixels, {shown.left, y})], shown.width(), shade(4, 1));
}

Frame FramePainter::finish() && {
  for (std::size_t index = 0; index < counts_.size(); ++index) {
    if (counts_[index] != 0) frame_.bytes[index] = shade(counts_[index], frame_.viewport.level);
  }
  return std::move(frame_);
}

Frame render(const Pattern& pattern, const Viewport& viewport) {
  FramePainter painter(viewport);
  // The root straddles the origin, so only its descendants line up with pixels.
  if (const auto root = quadtree::expanded(pattern.root(), viewport.level + 1)) {
    LowestStates known;
    paintNode(painter, *root, quadtree::centredCorner(root->level), viewport, known);
  }
  return std::move(painter).finish();
}

Frame renderInColour(const std::function<Frame(const Viewport&)>& draw, const Viewport& viewport) {
  Frame frame = draw(viewport);
  if (viewport.level > 0) frame.states = draw({viewport.pixels, viewport.level, true}).bytes;
  return frame;
}

Frame renderInColour(const Pattern& pattern, const Viewport& viewport) {
  const auto draw = [&](const Viewport& part) { return render(pattern, part); };
  return pattern.highestState() > 1 ? renderInColour(draw, viewport) : draw(viewport);
}

}  // namespace lifescope
