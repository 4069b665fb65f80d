#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/life/pattern.hpp"

namespace lifescope {

/// The part of the board to draw. A pixel is an aligned square of side 2^level cells.
struct Viewport {
  Rect pixels;  ///< Pixel (0, 0) has cell (0, 0) at its top left.
  int level = 0;
  /// Whether a pixel gives the lowest state above 0 in its square, in place of its density.
  bool byState = false;

  /// The cells under the pixels, as far as they exist.
  Rect cells() const;

  /// The closest that has all of `cells` in so many pixels a side.
  static Viewport fitting(const Rect& cells, Coord longestSide);

  friend bool operator==(const Viewport&, const Viewport&) = default;
};

/// A picture of a viewport, one byte a pixel, row by row. At level 0 the byte is the cell's state.
/// Above that it is 0 for an empty square, and from 1 to 255 by density for any other.
struct Frame {
  Viewport viewport;
  std::vector<std::uint8_t> bytes;
  /// The bytes of the same viewport by state. Only renderInColour() fills it.
  std::vector<State> states;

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

  void paintTile(Point position, const Tile& tile);
  /// Draws a piece that is exactly the pixel at `cell`. For levels above 0.
  void paintPixel(Point cell, Population count);
  /// The same for a viewport by state.
  void paintState(Point cell, State lowest);
  /// Draws a piece that is whole pixels, and all alive. For levels above 0.
  void paintSolid(const Rect& cells);

  Frame finish() &&;

 private:
  void paintShades(Point position, const Bitmap& alive);
  void paintStates(Point position, const Tile& tile);

  Frame frame_;
  std::vector<std::uint64_t> counts_;  // of pixels that are larger than a tile
};

Frame render(const Pattern& pattern, const Viewport& viewport);

/// What `draw` gives and, if that is zoomed out, its states too.
Frame renderInColour(const std::function<Frame(const Viewport&)>& draw, const Viewport& viewport);
/// It leaves out the states if there is only one.
Frame renderInColour(const Pattern& pattern, const Viewport& viewport);

}  // namespace lifescope
