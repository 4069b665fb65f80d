#include "core/search/soups.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <random>
#include <ranges>

#include "core/rules/hensel.hpp"
#include "core/text/text.hpp"

namespace lifescope::search {
namespace {

constexpr int kSoupBits = 256;

/// What is made of the square of 16 x 16 bits. The two triangles are mirrored in the diagonal.
enum class Part { None, Square, Transposed, UpperTriangle, LowerTriangle };

struct SoupSymmetry {
  std::string_view name;
  Part own = Part::Square;
  Part opposite = Part::None;  // mirrored both ways
  Part beside = Part::None;    // mirrored left to right
  Part above = Part::None;     // mirrored top to bottom
  Point axes{};                // a cell and its image add up to this
  int width = 16;
};

constexpr SoupSymmetry quadrants(std::string_view name, Part first, Part second, Point axes) {
  return {name, first, first, second, second, axes};
}

constexpr auto kSoupSymmetries = std::to_array<SoupSymmetry>({
    {"C1"},
    quadrants("C2_1", Part::Square, Part::None, {0, 0}),
    quadrants("C2_2", Part::Transposed, Part::None, {-1, 0}),
    quadrants("C2_4", Part::Square, Part::None, {-1, -1}),
    quadrants("C4_1", Part::Square, Part::Transposed, {0, 0}),
    quadrants("C4_4", Part::Square, Part::Transposed, {-1, -1}),
    {.name = "D2_+1", .above = Part::Square},
    {.name = "D2_+2", .above = Part::Square, .axes = {0, -1}},
    {"D2_x", Part::UpperTriangle},
    quadrants("D4_+1", Part::Square, Part::Square, {0, 0}),
    quadrants("D4_+2", Part::Square, Part::Square, {-1, 0}),
    quadrants("D4_+4", Part::Square, Part::Square, {-1, -1}),
    quadrants("D4_x1", Part::UpperTriangle, Part::LowerTriangle, {0, 0}),
    quadrants("D4_x4", Part::UpperTriangle, Part::LowerTriangle, {-1, -1}),
    quadrants("D8_1", Part::UpperTriangle, Part::UpperTriangle, {0, 0}),
    quadrants("D8_4", Part::UpperTriangle, Part::UpperTriangle, {-1, -1}),
    {.name = "8x32", .width = 32},
    {.name = "4x64", .width = 64},
    {.name = "2x128", .width = 128},
    {.name = "1x256", .width = 256},
});

std::vector<Point> imagesIn(Part part, Point cell) {
  const Point transposed{cell.y, cell.x};
  if (part == Part::Square) return {cell};
  if (part == Part::Transposed) return {transposed};
  if (part == Part::None || (part == Part::UpperTriangle ? cell.x < cell.y : cell.x > cell.y))
    return {};
  return {cell, transposed};
}

std::vector<Soups::Placement> placementsIn(const SoupSymmetry& symmetry) {
  std::vector<Soups::Placement> placements;
  for (int bit = 0; bit < kSoupBits; ++bit) {
    const auto add = [&](Part part, bool flipsX, bool flipsY) {
      for (const auto [x, y] : imagesIn(part, {bit % symmetry.width, bit / symmetry.width}))
        placements.push_back(
            {bit, {flipsX ? symmetry.axes.x - x : x, flipsY ? symmetry.axes.y - y : y}});
    };
    add(symmetry.own, false, false);
    add(symmetry.opposite, true, true);
    add(symmetry.beside, true, false);
    add(symmetry.above, false, true);
  }
  return placements;
}

}  // namespace

std::vector<std::string_view> symmetryNames() {
  const auto names = kSoupSymmetries | std::views::transform(&SoupSymmetry::name);
  return {names.begin(), names.end()};
}

Soups::Soups(const Rule& rule, std::string_view symmetry, std::string root)
    : root_(std::move(root)) {
  if (!takes(rule))
    throw Error(
        rule.text() +
        " cannot be searched; that takes an isotropic rule of two states on squares, without B0");
  rule_ = Rule::of({rule.table()->transitions});  // however it was spelled
  const auto* found =
      std::ranges::find(kSoupSymmetries, lowercased(trimmed(symmetry)),
                        [](const SoupSymmetry& each) { return lowercased(each.name); });
  if (found == kSoupSymmetries.end())
    throw Error(fmt::format("{} is no symmetry; use one of {}", quotedExcerpt(symmetry),
                            fmt::join(symmetryNames(), ", ")));
  constexpr std::size_t kLongestRoot = 200;
  if (root_.empty() || root_.size() > kLongestRoot || printable(root_) != root_)
    throw Error(fmt::format("a root is one line of 1 to {} characters, with no space at either end",
                            kLongestRoot));
  symmetry_ = found->name;
  SoupSymmetry used = *found;
  if (used.name == "C2_2" && root_.starts_with("l_")) used.own = used.opposite = Part::Square;
  placements_ = placementsIn(used);
}

bool Soups::takes(const Rule& rule) {
  const NearTable* table = rule.table();
  return table != nullptr && rule.states() == 2 && !rule.alternates() &&
         rule.tiling() == Tiling::Squares && hensel::isIsotropic(table->transitions) &&
         !table->transitions[0];
}

std::string Soups::newRoot() {
  constexpr std::string_view kLetters = "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ";
  std::random_device random;
  std::string root = "k_";
  while (root.size() < 14) root += kLetters[random() % kLetters.size()];
  return root;
}

std::string Soups::ruleName() const {
  std::string name = lowercased(rule_.text());
  std::erase(name, '/');
  return name;
}

std::string Soups::description() const {
  return fmt::format("{} in {} from the root {}", rule_.text(), symmetry_, root_);
}

std::optional<SoupNumber> Soups::numberOf(std::string_view seed) const {
  const auto number = parseInteger<SoupNumber>(seed.substr(std::min(root_.size(), seed.size())));
  return number && seedOf(*number) == seed ? number : std::nullopt;
}

Cells Soups::cellsOf(SoupNumber number) const {
  const Sha256 digest = digestOf(number);
  Cells cells;
  cells.reserve(placements_.size());
  for (const auto& [bit, cell] : placements_) {
    if ((digest[bit / 8] << bit % 8 & 0x80) != 0) cells.push_back({cell.y, cell.x});
  }
  return cells;
}

}  // namespace lifescope::search
