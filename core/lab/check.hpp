#pragma once

#include <array>

#include "core/lab/remote.hpp"
#include "core/life/grid.hpp"

namespace lifescope::lab {

/// The first cell, row by row, that a kernel got wrong.
struct WrongCell {
  Size board;
  Point cell;  ///< From the top left.
  std::array<bool, 9>
      neighbourhood{};  ///< Before the launch, row by row, with the cell in the middle.
  bool expected = false;
  std::uint32_t actual = 0;  ///< kUnwritten if the kernel left it out.
  bool onlyAtEdges = false;  ///< Whether all the wrong cells are within reach of an edge.
  Population count = 0;      ///< Of the wrong cells on that board.
};

/// Holds a built kernel to the reference engine, board after board. The comparing is done here, in
/// the parent, where a stray write cannot reach it.
class Checker {
 public:
  Checker(Remote& remote, const Settings& settings) : remote_(remote), settings_(settings) {}

  /// Small boards of several shapes and densities, that take the same work-groups as `main` does.
  bool passesSmallBoards(Size main);
  /// The kernel is left with that board.
  bool passes(Size size);

  /// Torus for wrapped edges, or Plane for dead ones. For a wrong kernel, whichever it came nearer
  /// to.
  std::optional<Topology> edges() const { return edges_; }
  /// Set once a board has failed.
  const std::optional<WrongCell>& wrong() const { return wrong_; }

  /// What the first launch printed.
  const std::string& printed() const { return printed_; }

 private:
  bool passes(Size size, const Pattern& soup);

  Remote& remote_;
  const Settings& settings_;
  std::uint64_t seed_ = 0;
  std::string printed_;
  std::optional<Topology> edges_;
  std::optional<WrongCell> wrong_;
};

}  // namespace lifescope::lab
