#include "core/board/merge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/board/states.hpp"

namespace lifescope {
namespace {

/// The shortest centred side that covers `from` up to `to`.
Coord sideCovering(Coord from, Coord to) {
  return std::max(-2 * from, 2 * to - 1);
}

Grid enlarged(const Grid& grid, Coord width, Coord height) {
  Grid::Shape shape = grid.shape();
  if (shape.width != 0) shape.width = std::max(shape.width, width);
  if (shape.height != 0) shape.height = std::max(shape.height, height);
  if (shape.topology == Topology::Sphere)
    shape.width = shape.height = std::max(shape.width, shape.height);
  return Grid(shape);
}

}  // namespace

Grid enlargedToHold(const Grid& grid, const Rect& cells) {
  return enlarged(grid, sideCovering(cells.left, cells.right),
                  sideCovering(cells.top, cells.bottom));
}

MergePlan planMerge(const Laws& laws, const Board& other) {
  const Grid::Shape& theirs = other.laws.grid.shape();
  const Grid grid =
      enlargedToHold(enlarged(laws.grid, theirs.width, theirs.height), other.pattern.bounds());
  MergePlan plan{{laws.rule, grid}, converted(other.pattern, other.laws.rule, laws.rule), {}};
  if (other.laws.rule != laws.rule) {
    plan.notices.push_back(fmt::format("the merged pattern is for the rule {}; the board keeps {}",
                                       other.laws.rule.text(), laws.rule.text()));
  }
  if (const Population lost = other.pattern.population() - plan.added.population(); lost != 0) {
    plan.notices.push_back(
        fmt::format("left out {} in states that the rule lacks", formatCountOf(lost, "cell")));
  }
  if (grid != laws.grid)
    plan.notices.push_back(fmt::format("the grid has grown to {}", grid.description()));
  return plan;
}

}  // namespace lifescope
