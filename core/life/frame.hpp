#pragma once

#include <cstdint>
#include <vector>

#include "core/life/pattern.hpp"

namespace lifescope {

/// The part of the board to draw. A pixel is an aligned square of side 2^level cells.
struct Viewport {
  Rect pixels;  ///< Pixel (0, 0) has cell (0, 0) at its top left.
  int level = 0;

  /// The cells under the pixels, as far as they exist.
  Rect cells() const;

  friend bool operator==(const Viewport&, const Viewport&) = default;
};

/// A picture of a viewport, one byte a pixel, row by row. At level 0 the byte is the cell's state.
/// Above that it is 0 for an empty square, and from 1 to 255 by density for any other.
struct Frame {
  Viewport viewport;
  std::vector<std::uint8_t> bytes;

  Frame() = default;
  /// A blank picture.
  explicit Frame(const Viewport& shown);

  std::uint8_t at(Point pixel) const;

  friend bool operator==(const Frame&, const Frame&) = default;
};

/// Draws a frame from pieces of a board that do not overlap, given in any order.
class FramePainter {
 public:
  explicit FramePainter(const Viewport& viewport);

  void paintTile(Point position, const Bitmap& alive);
  void paintTile(Point position, const Tile& tile);
  /// Draws a piece that is exactly the pixel at `cell`. For levels above 0.
  void paintPixel(Point cell, Population count);
  /// Draws a piece that is whole pixels, and all alive. For levels above 0.
  void paintSolid(const Rect& cells);

  Frame finish() &&;

 private:
  Frame frame_;
  std::vector<std::uint64_t> counts_;  // of pixels that are larger than a tile
};

Frame render(const Pattern& pattern, const Viewport& viewport);

}  // namespace lifescope
