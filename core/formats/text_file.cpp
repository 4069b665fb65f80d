#include "core/formats/text_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/formats/encoding.hpp"
#include "core/formats/files.hpp"
#include "core/text/text.hpp"

namespace lifescope::formats {

std::string readBytes(const std::filesystem::path& path, std::size_t mostBytes) {
  return blaming([&] { return path.string(); }, [&] { return bytesOf(openFile(path), mostBytes); });
}

std::string asPlainText(std::string_view bytes) {
  const Source source = decodedText(sourceOf(bytes), "text");
  std::string text;
  char last = 0;
  for (std::string_view piece = source(); !piece.empty(); piece = source()) {
    for (const char c : piece) {
      if (c != '\n' || last != '\r') text += c == '\r' ? '\n' : c;
      last = c;
    }
  }
  std::string_view rest = text;
  skipPrefix(rest, kByteOrderMark);
  return toUtf8(rest);
}

std::string readTextFile(const std::filesystem::path& path, std::size_t mostBytes) {
  const std::string bytes = readBytes(path, mostBytes);
  return blaming([&] { return path.string(); }, [&] { return asPlainText(bytes); });
}

void writeBytes(const std::filesystem::path& path, std::string_view bytes) {
  saveFile(path, [&](const Sink& sink) { sink(bytes); });
}

std::string csvLine(const std::vector<std::string>& cells) {
  std::vector<std::string> fields;
  for (const std::string& cell : cells) {
    const std::string_view start = trimmed(cell).substr(0, 1);
    std::string field = start.find_first_of("=+-@") != std::string_view::npos ? "'" : "";
    for (const char c : cell) field += c == '"' ? "\"\"" : std::string(1, c);
    fields.push_back(field.find_first_of(",;\"\r\n") != std::string::npos ? '"' + field + '"'
                                                                          : field);
  }
  return fmt::format("{}\r\n", fmt::join(fields, ","));
}

}  // namespace lifescope::formats
