#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <ranges>

#include "core/rules/files/readers.hpp"
#include "core/text/text.hpp"

namespace lifescope::rule_files {
namespace {

std::string spelledSetting(const std::string& name, const std::string& value) {
  for (const char* shape : {"vonNeumann", "Moore", "oneDimensional"}) {
    if (lowercased(shape) == value) return name + ":" + shape;
  }
  return name + ":" + value;
}

std::string spelledLine(std::string_view line) {
  std::string_view code = trimmed(line.substr(0, line.find('#')));
  if (const std::size_t mark = code.find_first_of(":="); mark != std::string_view::npos) {
    std::string name = lowercased(trimmed(code.substr(0, mark)));
    if (name == "neighbourhood") name = "neighborhood";
    if (name == "n_states" || name == "neighborhood" || name == "symmetries")
      return spelledSetting(name, lowercased(withoutSpaces(code.substr(mark + 1))));
  }
  if (code.ends_with(';')) return spelledLine(code.substr(0, code.find_last_not_of("; ") + 1));
  if (!code.starts_with("var ") && (skipPrefix(code, "var ") || skipPrefix(code, "var\t")))
    return "var " + std::string(code);
  const std::vector<std::string_view> words = wordsOf(code);
  // Golly takes "012345 remark" for a transition whose states are digits.
  const bool hasSpacesForCommas = words.size() > 3 && words[0] != "var" && !hasAnyOf(code, ",:") &&
                                  (words[0].size() < 4 || !isDigit(words[0][0]));
  return hasSpacesForCommas ? fmt::to_string(fmt::join(words, ",")) : std::string(line);
}

}  // namespace

std::string inGollysSpelling(std::string_view table) {
  std::string spelled;
  for (const auto line : std::views::split(table, '\n'))
    (spelled += spelledLine({line.begin(), line.end()})) += '\n';
  return spelled;
}

}  // namespace lifescope::rule_files
