#include "core/board/board.hpp"

namespace lifescope {

Laws Laws::parse(std::string_view text) {
  const std::size_t colon = text.find(':');
  Laws laws{Rule::parse(text.substr(0, colon)), {}};
  const bool hasGrid = colon != std::string_view::npos;
  try {
    if (hasGrid) laws.grid = Grid::parse(text.substr(colon + 1));
    laws.check();
  } catch (const Error& error) {
    throw RuleError(error.what(), hasGrid ? std::optional(colon + 1) : std::nullopt);
  }
  return laws;
}

void Laws::check() const {
  if (!rule.isWide()) return;
  const auto& [topology, width, height, marked, shift] = grid.shape();
  if ((topology != Topology::Plane && topology != Topology::Torus) || shift != 0)
    throw Error("Larger than Life runs only on a plane, or a torus with no shift");
  const Coord least = Coord{2} * rule.range();
  if (topology == Topology::Torus && std::min(grid.area().width(), grid.area().height()) < least)
    throw Error("the sides of a torus must be at least twice the range, which is " +
                formatSigned(least));
  if (rule.fillsEmptySpace() && !grid.finite())
    throw Error("Larger than Life with B0 needs a finite grid, such as :T500,500");
}

}  // namespace lifescope
