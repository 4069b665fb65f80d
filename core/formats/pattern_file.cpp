#include "core/formats/pattern_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "core/formats/files.hpp"
#include "core/formats/gzip.hpp"
#include "core/formats/reading.hpp"
#include "core/formats/writing.hpp"
#include "core/formats/zip_archive.hpp"
#include "core/log/log.hpp"
#include "core/text/text.hpp"

namespace lifescope::formats {
namespace {

constexpr auto kFormats = std::to_array<FormatInfo>({
    {Format::Rle, "RLE", ".rle", writeRle},
    {Format::Macrocell, "Macrocell", ".mc", writeMacrocell},
    {Format::Plaintext, "Plaintext", ".cells", writePlaintext},
    {Format::Life106, "Life 1.06", ".lif", writeLife106},
    {Format::Life106, "Life 1.06", ".life", writeLife106},
    {Format::Mcell, "MCell", ".mcl", writeMcell},
});

PatternFile readAny(Source source, const std::string& name, const std::string& member,
                    const ReadOptions& options) {
  log::write(fmt::format("Reading {}", name));
  PeekedSource peeked = blaming([&] { return name; }, [&] { return peek(std::move(source)); });
  if (ZipArchive::beginsAs(peeked.start)) return readArchive(peeked.whole, name, member, options);
  return readPlainFile(std::move(peeked), name, options);
}

}  // namespace

std::span<const FormatInfo> allFormats() {
  return kFormats;
}

std::string PatternFile::describeOutside() const {
  return fmt::format("{} fell outside the grid ({})", formatCountOf(outside.population(), "cell"),
                     board.laws.grid.description());
}

PatternFile read(Source source, std::string_view name, const ReadOptions& options) {
  return readAny(std::move(source), std::string(name), "", options);
}

PatternFile readFile(const std::filesystem::path& path, const ReadOptions& options) {
  std::error_code failure;
  std::filesystem::path file = path;
  while (!std::filesystem::exists(file, failure) && file.has_relative_path())
    file = file.parent_path();
  if (lowercased(file.extension().string()) != ".zip" ||
      !std::filesystem::is_regular_file(file, failure))
    file = path;
  const auto name = [&] { return file.string(); };
  ReadOptions nearby = options;
  nearby.ruleFolders = options.ruleFolders.beside(file);
  return readAny(blaming(name, [&] { return openFile(file, options.progress); }), name(),
                 file == path ? "" : path.lexically_relative(file).string(), nearby);
}

Laws parseLawsFor(const std::filesystem::path& path, std::string_view text,
                  const RuleFolders& folders) {
  try {
    return folders.beside(path).parseLaws(text);
  } catch (const UnknownRule&) {
    if (std::error_code failure; path.empty() || std::filesystem::is_other(path, failure)) throw;
    return folders.knowing(readFile(path, {.ruleFolders = folders}).board.laws.rule)
        .parseLaws(text);
  }
}

PatternFile readText(std::string_view text, const ReadOptions& options) {
  return read(sourceOf(text, options.progress), "the text", options);
}

std::optional<FileType> FileType::find(const std::filesystem::path& path) {
  std::string name = lowercased(path.filename().string());
  const bool gzipped = name.ends_with(".gz");
  if (gzipped) name.resize(name.size() - 3);
  for (const FormatInfo& each : kFormats) {
    if (name.ends_with(each.extension)) return FileType{each.format, gzipped};
  }
  return std::nullopt;
}

FileType FileType::of(const std::filesystem::path& path) {
  if (const auto type = find(path)) return *type;
  const auto known = kFormats | std::views::transform(&FormatInfo::extension);
  throw Error(
      fmt::format("{}: the extension names no format; use one of {}, with .gz after it to compress",
                  path.string(), fmt::join(known, ", ")));
}

void write(const Sink& sink, Format format, const Board& board, const Notes& notes,
           const Progress& progress, const std::filesystem::path& path) {
  TextOutput output(sink, progress);
  std::ranges::find(kFormats, format, &FormatInfo::format)->write(output, board, notes);
  if (format == Format::Rle && needsRuleFile(board.laws.rule, path))
    output.addLine("\n" + board.laws.rule.as<families::RuleFile>()->source());
  output.flush();
}

void writeFile(const std::filesystem::path& path, const Board& board, const Notes& notes,
               const Progress& progress) {
  writeFile(path, FileType::of(path), board, notes, progress);
}

void writeFile(const std::filesystem::path& path, const FileType& type, const Board& board,
               const Notes& notes, const Progress& progress) {
  const auto plain = [&](const Sink& sink) {
    write(sink, type.format, board, notes, progress, path);
  };
  const auto zipped = [&](const Sink& sink) { writeZipped(sink, plain); };
  type.gzipped ? saveFile(path, zipped) : saveFile(path, plain);
  log::write(fmt::format("Saved generation {} as {}", board.generation, path.string()));
}

std::string writeText(Format format, const Board& board, const Notes& notes) {
  std::string text;
  write([&](std::string_view piece) { text += piece; }, format, board, notes);
  return text;
}

}  // namespace lifescope::formats
