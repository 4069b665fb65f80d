#include "core/analysis/apgcode.hpp"

#include <fmt/format.h>

#include "core/formats/apgcode_alphabet.hpp"
#include "core/rules/hensel.hpp"

namespace lifescope::analysis {
namespace {

using namespace formats::apgcode;

constexpr std::size_t kLongestCode = 1280;

/// Catagolue passes over any other phase. Nothing fuller could be spelled in so many characters.
bool isSpelled(Population population, const Rect& bounds) {
  constexpr Population kLargestBox = 40'000;
  return population <= kLongestCode * kStripRows &&
         static_cast<Population>(bounds.width() + 2) * (bounds.height() + 2) <= kLargestBox;
}

std::string spellGap(Coord columns) {
  constexpr Coord kLongestGap = 39;
  std::string text;
  for (; columns > kLongestGap; columns -= kLongestGap) text += "yz";
  if (columns >= 4) return text + 'y' + kDigits[columns - 4];
  constexpr std::array kShort{"", "0", "w", "x"};
  return text + kShort.at(columns);
}

/// The cells' bounds must start at the origin. Each digit is a column of five cells.
std::string spell(Cells cells) {
  std::ranges::sort(cells, {},
                    [](const Cell& cell) { return std::pair(cell.y / kStripRows, cell.x); });
  std::string text;
  Point next;  // a column and a strip
  for (auto cell = cells.begin(); cell != cells.end();) {
    const Point column{cell->x, cell->y / kStripRows};
    if (column.y != next.y) next.x = 0;
    text += std::string(column.y - next.y, 'z') + spellGap(column.x - next.x);
    unsigned bits = 0;
    for (; cell != cells.end() && Point{cell->x, cell->y / kStripRows} == column; ++cell)
      bits |= 1U << cell->y % kStripRows;
    text += kDigits[bits];
    next = column + Point{1, 0};
  }
  return text;
}

/// Live cells come first. Then come the fading ones, and the bits of the time that they have left.
std::string spellLayers(const Cells& cells, int states) {
  if (states == 2) return spell(cells);
  std::string text;
  for (int layer = 0; layer <= kMostPlanes + 1; ++layer) {
    Cells own;
    std::ranges::copy_if(cells, std::back_inserter(own), [&](const Cell& cell) {
      return ((cell.state == 1 ? 1 : 4 * (states - cell.state) - 2) >> layer & 1) != 0;
    });
    text += spell(own) + '_';
  }
  return text.substr(0, text.find_last_not_of('_') + 1);
}

}  // namespace

bool ApgcodeSearch::covers(const Rule& rule) {
  if (rule.states() > 2 && !rule.fades()) return false;
  if (rule.tiling() != Tiling::Squares || rule.alternates()) return false;
  if (rule.table() != nullptr) return hensel::isIsotropic(rule.table()->transitions);
  if (!rule.isWide()) return false;
  const Weights& weights = rule.counts()->weights;
  return weights == Weights(rule.range(), [&](int dx, int dy) { return weights.at(dy, dx); }) &&
         weights == Weights(rule.range(), [&](int dx, int dy) { return weights.at(-dx, dy); });
}

void ApgcodeSearch::addPhase(const Pattern& phase) {
  population_ = phase.population();
  if (isSpelled(population_, phase.bounds())) addPhase(cellsOf(phase));
}

void ApgcodeSearch::addPhase(const Cells& phase) {
  population_ = phase.size();
  if (!isSpelled(population_, boundsOf(phase))) return;
  forEachOrientation(phase, [&](const Cells& cells) {
    const std::string text =
        spellLayers(translated(cells, Point{} - boundsOf(cells).topLeft()), states_);
    if (best_.empty() || text.size() < best_.size() ||
        (text.size() == best_.size() && text < best_))
      best_ = text;
  });
}

std::string ApgcodeSearch::kindOf(const Drift& drift) const {
  if (drift == Drift{}) return fmt::format("s{}", population_);
  return fmt::format("{}{}", drift.shift == Point{} ? 'p' : 'q', drift.period);
}

std::string ApgcodeSearch::code(const Drift& drift) const {
  if (population_ == 0) return "xs0_0";
  return best_.empty() || best_.size() > kLongestCode ? oversizedCode(drift)
                                                      : fmt::format("x{}_{}", kindOf(drift), best_);
}

}  // namespace lifescope::analysis
