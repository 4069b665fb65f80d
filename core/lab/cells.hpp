#pragma once

#include <cstdint>
#include <vector>

#include "core/lab/spec.hpp"
#include "core/life/pattern.hpp"

namespace lifescope::lab {

/// A rectangle of cells, row by row from the top left, 32 to a word. Each row starts a word.
struct Cells {
  Size size;
  std::vector<std::uint32_t> words;

  Cells() = default;
  /// All dead.
  explicit Cells(Size shape) : size(shape), words(static_cast<std::size_t>(pitch() * shape.rows)) {}
  /// The pattern and the result of pattern() lie on a grid of this size, centred as grids are.
  Cells(Size shape, const Pattern& pattern);
  Pattern pattern() const;

  Coord pitch() const { return (size.columns + 31) / 32; }
  bool alive(Point cell) const {
    return ((words[cell.y * pitch() + cell.x / 32] >> (cell.x % 32)) & 1) != 0;
  }
  void set(Point cell) { words[cell.y * pitch() + cell.x / 32] |= 1U << (cell.x % 32); }

  friend bool operator==(const Cells&, const Cells&) = default;
};

}  // namespace lifescope::lab
