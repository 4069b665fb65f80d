#pragma once

#include <cstdint>
#include <vector>

#include "core/lab/binding.hpp"
#include "core/life/pattern.hpp"

#include "core/rules/conditions.hpp"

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
  /// The same for a cell that may lie just beyond the edges.
  bool aliveNear(Point cell, bool wraps) const;
  /// The cell and its eight neighbours.
  Cells3x3 around(Point cell, bool wraps) const;
  Population count() const;
  /// With a rim added, or for -1 taken off.
  Cells grown(Coord by, bool wraps = false) const;
  /// Calls `visit(Point)` for each place, row by row.
  void forEachPlace(const auto& visit) const {
    for (Coord y = 0; y < size.rows; ++y) {
      for (Coord x = 0; x < size.columns; ++x) visit(Point{x, y});
    }
  }

  friend bool operator==(const Cells&, const Cells&) = default;
};

}  // namespace lifescope::lab
