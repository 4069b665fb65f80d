#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/formats/pattern_file.hpp"
#include "core/formats/writing.hpp"

namespace lifescope::formats {
namespace {

/// Golly has an algorithm of its own for these, which is not one of those that hash.
bool countsInGolly(const Rule& rule) {
  return rule.as<families::LargerThanLife>() != nullptr ||
         rule.as<families::Triangular>() != nullptr;
}

std::string obstacleOfGrid(const Laws& laws) {
  constexpr Population kMostCells = 1'000'000'000;
  const Grid::Shape& shape = laws.grid.shape();
  if (!countsInGolly(laws.rule) || laws.grid.unbounded()) return "";
  if (std::min(shape.width, shape.height) < Coord{2} * laws.rule.range())
    return "gives a grid under this rule sides that are finite and at least twice the range";
  return static_cast<Population>(shape.width) * shape.height > kMostCells
             ? "has at most a billion cells in a grid under this rule"
             : "";
}

}  // namespace

bool needsRuleFile(const Rule& rule, const std::filesystem::path& path) {
  const auto* file = rule.as<families::RuleFile>();
  return file != nullptr && !RuleFolders().beside(path).findsByName(*file);
}

std::string lossOf(Format format, const Board& board, const std::filesystem::path& path) {
  const Rule& rule = board.laws.rule;
  std::vector<std::string_view> lost;
  if (format == Format::Plaintext) {
    if (rule != Rule{}) lost.emplace_back("the rule");
    if (!board.laws.grid.unbounded()) lost.emplace_back("the grid");
    if (board.pattern.bounds().topLeft() != Point{}) lost.emplace_back("the position");
  }
  if (format == Format::Mcell && !mcellKeepsPosition(board)) lost.emplace_back("the position");
  const bool twoStates = format == Format::Plaintext || format == Format::Life106;
  if (twoStates && rule.states() > 2) lost.emplace_back("every state but alive");
  if ((twoStates || format == Format::Mcell) && board.generation != 0)
    lost.emplace_back("the generation");
  if (format != Format::Rle && format != Format::Plaintext && needsRuleFile(rule, path))
    lost.emplace_back("the rule's own file");
  const auto loses = [&](std::string_view part) { return std::ranges::count(lost, part) != 0; };
  if ((loses("the position") && !rule.ignoresMove({1, 0})) ||
      (loses("the generation") && rule.alternates() && board.generation % 2 == 1))
    lost.emplace_back("perhaps what the pattern does");
  if (lost.size() < 2) return lost.empty() ? "" : std::string(lost.front());
  return fmt::format("{} and {}", fmt::join(lost.begin(), lost.end() - 1, ", "), lost.back());
}

std::string obstacleInGolly(const FileType& type, const Board& board) {
  constexpr std::size_t kLongestRule = 1999;
  constexpr Coord kFarthest = 1'000'000'000;
  const Rule& rule = board.laws.rule;
  if (type.format != Format::Macrocell &&
      !Rect{-kFarthest, -kFarthest, kFarthest + 1, kFarthest + 1}.contains(board.pattern.bounds()))
    return "reads cells more than a billion from the origin only from a macrocell file";
  if (type.format == Format::Plaintext) return "";
  if (rule.textForGolly().empty()) return "has no such rule";
  if (board.laws.portableText().size() > kLongestRule)
    return "reads no rule of 2,000 characters or more";
  if (type.format == Format::Rle && type.gzipped && needsRuleFile(rule, {}))
    return "does not look for a rule in a compressed file";
  if (type.format == Format::Macrocell && (countsInGolly(rule) || rule.alternates()))
    return "reads no macrocell file under this rule";
  if (type.format == Format::Mcell && !mcellHasBoardFor(board.laws.grid) &&
      (countsInGolly(rule) || !board.laws.grid.unbounded()))
    return "would put the cells of an MCell file on another grid";
  return obstacleOfGrid(board.laws);
}

}  // namespace lifescope::formats
