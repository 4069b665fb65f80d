#include "support/golly.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "lifescope/formats/pattern_file.hpp"
#include "support/shell.hpp"

namespace lifescope::test {
namespace {

Pattern runGolly(const std::filesystem::path& file, Generation generation, std::string_view options,
                 std::string_view output) {
  const Scratch folder;
  // A link keeps odd characters in the file's name away from the shell.
  std::filesystem::create_symlink(file, folder / "input");
  const Ran ran =
      shell(folder, fmt::format("bgolly -q -q {} -m {} -o {} input", options, generation, output));
  if (ran.status != 0 || !std::filesystem::exists(folder / output)) {
    throw std::runtime_error("bgolly failed: " + ran.out + ran.err);
  }
  return formats::readFile(folder / output, {.laws = Laws{}}).board.pattern;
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

Pattern gollyShape(const std::filesystem::path& file, Generation generation) {
  return atOrigin(runGolly(file, generation, "", "output.rle"));
}

Pattern gollyCells(const std::filesystem::path& file, Generation generation) {
  return runGolly(file, generation, "-a HashLife", "output.mc");
}

Pattern atOrigin(const Pattern& pattern) {
  return pattern.translated(Point{} - pattern.bounds().topLeft());
}

}  // namespace lifescope::test
