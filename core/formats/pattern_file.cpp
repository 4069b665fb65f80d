#include "core/formats/pattern_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "core/formats/files.hpp"
#include "core/formats/gzip.hpp"
#include "core/formats/reading.hpp"
#include "core/formats/recognition.hpp"
#include "core/formats/writing.hpp"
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

}  // namespace

std::span<const FormatInfo> allFormats() {
  return kFormats;
}

std::string PatternFile::describeOutside() const {
  return fmt::format("{} fell outside the grid ({})", formatCountOf(outside.population(), "cell"),
                     board.laws.grid.description());
}

PatternFile read(Source source, std::string_view name, const ReadOptions& options) {
  log::write(fmt::format("Reading {}", name));
  std::optional<Reading> reading;
  const auto place = [&] {
    const std::uint64_t line = reading ? reading->lineAtFault() : 0;
    return line == 0 ? std::string(name) : fmt::format("{}, line {}", name, line);
  };
  return blaming(place, [&] {
    reading.emplace(std::move(source), options);
    const Reader reader = recognise(*reading);
    return reading->finish(reader(*reading));
  });
}

PatternFile readFile(const std::filesystem::path& path, const ReadOptions& options) {
  const auto name = [&] { return path.string(); };
  return read(blaming(name, [&] { return openFile(path, options.progress); }), name(), options);
}

PatternFile readText(std::string_view text, const ReadOptions& options) {
  return read(sourceOf(text, options.progress), "the text", options);
}

std::string lossOf(Format format, const Board& board) {
  std::vector<std::string_view> lost;
  if (format == Format::Plaintext) {
    if (board.laws.rule != Rule{}) lost.emplace_back("the rule");
    if (!board.laws.grid.unbounded()) lost.emplace_back("the grid");
    if (board.pattern.bounds().topLeft() != Point{}) lost.emplace_back("the position");
  }
  if (format == Format::Mcell && !mcellKeepsPosition(board)) lost.emplace_back("the position");
  const bool twoStates = format == Format::Plaintext || format == Format::Life106;
  if (twoStates && board.laws.rule.states() > 2) lost.emplace_back("every state but alive");
  if ((twoStates || format == Format::Mcell) && board.generation != 0)
    lost.emplace_back("the generation");
  if (lost.size() < 2) return lost.empty() ? "" : std::string(lost.front());
  return fmt::format("{} and {}", fmt::join(lost.begin(), lost.end() - 1, ", "), lost.back());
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
           const Progress& progress) {
  TextOutput output(sink, progress);
  std::ranges::find(kFormats, format, &FormatInfo::format)->write(output, board, notes);
  output.flush();
}

void writeFile(const std::filesystem::path& path, const Board& board, const Notes& notes,
               const Progress& progress) {
  const FileType type = FileType::of(path);
  const auto plain = [&](const Sink& sink) { write(sink, type.format, board, notes, progress); };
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
