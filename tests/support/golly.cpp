#include "tests/support/golly.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "core/formats/pattern_file.hpp"
#include "tests/support/shell.hpp"

namespace lifescope::test {
namespace {

std::string_view algorithmFor(const Rule& rule, std::string_view forTwoStates) {
  if (rule.as<families::LargerThanLife>() != nullptr) return "Larger than Life";
  if (rule.as<families::History>() != nullptr) return "RuleLoader";
  return rule.states() > 2 ? "Generations" : forTwoStates;
}

Pattern runGolly(const std::filesystem::path& file, Generation generation, const Rule& rule,
                 std::string_view algorithm, std::string_view output) {
  const Scratch folder;
  // A link keeps odd characters in the file's name away from the shell.
  std::filesystem::create_symlink(file, folder / "input");
  const Ran ran =
      shell(folder, fmt::format("bgolly -q -q -s /usr/share/golly/Rules/ -a '{}' -m {} -o {} input",
                                algorithmFor(rule, algorithm), generation, output));
  if (ran.status != 0 || !std::filesystem::exists(folder / output)) {
    throw std::runtime_error("bgolly failed: " + ran.out + ran.err);
  }
  return formats::readFile(folder / output, {.laws = Laws{rule, {}}}).board.pattern;
}

}  // namespace

std::vector<std::filesystem::path> gollyCollection() {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(kGollyPatterns)) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

Pattern gollyShape(const std::filesystem::path& file, Generation generation, const Rule& rule) {
  return atOrigin(runGolly(file, generation, rule, "QuickLife", "output.rle"));
}

Pattern gollyCells(const std::filesystem::path& file, Generation generation, const Rule& rule) {
  return runGolly(file, generation, rule, "HashLife", "output.mc");
}

Pattern atOrigin(const Pattern& pattern) {
  return pattern.translated(Point{} - pattern.bounds().topLeft());
}

}  // namespace lifescope::test
