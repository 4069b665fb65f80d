#include "core/lab/spec.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/formats/text_file.hpp"
#include "core/life/error.hpp"
#include "core/life/numbers.hpp"
#include "core/opencl/sealed_binary.hpp"
#include "core/text/text.hpp"

namespace lifescope::lab {
namespace {

constexpr std::string_view kMark = "// lifescope-kernel";
constexpr int kVersion = 1;

int numberIn(std::string_view key, std::string_view value, int most) {
  const int number = parseInteger<int>(value).value_or(0);
  if (number < 1 || number > most)
    throw Error(fmt::format("{} is {}, and must be a whole number from 1 to {}", key,
                            quotedExcerpt(value), most));
  return number;
}

void take(Settings& settings, std::string_view key, std::string_view value) {
  if (key == "name") {
    settings.name = value;
  } else if (key == "layout") {
    if (value != "ints" && value != "bits") throw Error("the layout must be ints or bits");
    settings.packed = value == "bits";
  } else if (key == "first") {
    if (value != "column" && value != "row") throw Error("first must be column or row");
    settings.rowFirst = value == "row";
  } else if (key == "dimensions") {
    settings.dimensions = numberIn(key, value, 2);
  } else if (key == "local" || key == "offset") {
    (key == "local" ? settings.local : settings.offset) = parseExtent(value);
  } else if (key == "rows" || key == "generations") {
    (key == "rows" ? settings.rowsPerItem : settings.generations) =
        numberIn(key, value, Settings::kMostPerLaunch);
  } else {
    throw Error(quotedExcerpt(key) +
                " is none of name, layout, dimensions, first, local, offset, rows, generations and "
                "options");
  }
}

Settings parse(std::string_view line) {
  line = trimmed(line.substr(kMark.size()));
  const int version = takeInteger<int>(line).value_or(0);
  if (version > kVersion) throw Error("it is from a newer Lifescope");
  if (version != kVersion || !skipPrefix(line, ":"))
    throw Error(fmt::format("it must begin with \"{} {}:\"", kMark, kVersion));
  Settings settings;
  while (!(line = trimmed(line)).empty()) {
    if (skipPrefix(line, "options=")) {
      settings.options = printable(line);  // they have spaces, and so take the rest
      break;
    }
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    const std::size_t equals = word.find('=');
    if (equals == std::string_view::npos)
      throw Error(quotedExcerpt(word) + " is not of the form key=value");
    take(settings, word.substr(0, equals), word.substr(equals + 1));
    line.remove_prefix(word.size());
  }
  settings.check();
  return settings;
}

}  // namespace

std::string Size::text() const {
  return formatSigned(columns) + " × " + formatSigned(rows);
}

opencl::Extent parseExtent(std::string_view text) {
  opencl::Extent extent;
  for (std::string_view rest = trimmed(text); !rest.empty();) {
    const auto number = takeInteger<std::uint32_t>(rest);
    if (!number || extent.size() == 2)
      throw Error(quotedExcerpt(text) + " is not one or two whole numbers, such as 16,16");
    extent.push_back(*number);
    rest = trimmed(rest);
    if (skipPrefix(rest, ",") || skipPrefix(rest, "x") || skipPrefix(rest, "×"))
      rest = trimmed(rest);
  }
  return extent;
}

std::string extentText(const opencl::Extent& extent) {
  return fmt::format("{}", fmt::join(extent, ","));
}

std::string_view Settings::lineIn(std::string_view source) {
  for (std::size_t start = source.find(kMark); start != std::string_view::npos;
       start = source.find(kMark, start + 1)) {
    const std::size_t before = source.substr(0, start).find_last_not_of(" \t");
    if (before == std::string_view::npos || source[before] == '\n')
      return source.substr(start, source.find('\n', start) - start);
  }
  return {};
}

Settings Settings::in(std::string_view source) {
  const std::string_view line = lineIn(source);
  try {
    return line.empty() ? Settings() : parse(line);
  } catch (const Error& error) {
    throw Error(fmt::format("the settings line is wrong: {}", error.what()));
  }
}

std::string Settings::line() const {
  const Settings usual;
  std::string text = fmt::format("{} {}: layout={} dimensions={}", kMark, kVersion,
                                 packed ? "bits" : "ints", dimensions);
  if (rowFirst) text += " first=row";
  if (name != usual.name) text += " name=" + name;
  if (!local.empty()) text += " local=" + extentText(local);
  if (!offset.empty()) text += " offset=" + extentText(offset);
  if (rowsPerItem != usual.rowsPerItem) text += fmt::format(" rows={}", rowsPerItem);
  if (generations != usual.generations) text += fmt::format(" generations={}", generations);
  if (!options.empty()) text += " options=" + printable(options);
  return text;
}

void Settings::check() const {
  const auto isLetter = [](char c) {
    return c == '_' || isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  };
  if (name.empty() || !std::ranges::all_of(name, isLetter))
    throw Error(quotedExcerpt(name) + " cannot be a kernel's name");
  // At the end of the settings line, it would make the next line a comment too.
  if (trimmed(options).ends_with('\\')) throw Error("the options cannot end in a backslash");
  const opencl::WorkSize size = opencl::WorkSize(opencl::Extent(dimensions, 1)).withLocal(local);
  if (!offset.empty()) size.withOffset(offset);
}

opencl::WorkSize Settings::workSize(Size size, const opencl::WorkLimits& limits) const {
  if (size.cells() > kMostCells)
    throw Error("a board of " + size.text() +
                " is too large: the limit is the area of a square of side 16,384");
  if (size.columns % cellsPerItem() != 0)
    throw Error("a bit-packed board's width must be a multiple of 32");
  const auto across = static_cast<std::size_t>(size.columns / cellsPerItem());
  const auto down = static_cast<std::size_t>(divideRoundingUp(size.rows, rowsPerItem));
  const opencl::Extent plane =
      rowFirst ? opencl::Extent{down, across} : opencl::Extent{across, down};
  opencl::WorkSize work(dimensions == 1 ? opencl::Extent{across * down} : plane);
  if (!offset.empty()) work = work.withOffset(offset);
  const opencl::WorkSize fitted = work.withLocal(local).fitted(limits);
  return local.empty() && limits.required.empty() ? work : fitted;
}

Spec Spec::fromFiles(const std::vector<std::filesystem::path>& files, bool withSettings) {
  constexpr std::size_t kLargestFile = 64 << 20;
  constexpr std::size_t kLargestSource = 1 << 20;
  Spec spec;
  std::string all;
  for (const std::filesystem::path& file : files) {
    const std::string bytes = formats::readBytes(file, kLargestFile);
    // A saved binary follows its settings line.
    const std::size_t second = bytes.find('\n') + 1;
    if (opencl::isSealedBinary(std::string_view(bytes).substr(second))) {
      if (files.size() != 1)
        throw Error(file.string() + " is a binary, and cannot be built with other files");
      return {{}, bytes.substr(second), Settings::in(bytes.substr(0, second))};
    }
    spec.sources.push_back({file.filename().string(), formats::readTextFile(file, kLargestSource)});
    all += spec.sources.back().text + "\n";
  }
  if (!files.empty()) spec.folder = std::filesystem::absolute(files.front()).parent_path();
  if (withSettings) spec.settings = Settings::in(all);
  return spec;
}

}  // namespace lifescope::lab
