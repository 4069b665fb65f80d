#include "core/formats/encoding.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "core/life/error.hpp"

namespace lifescope::formats {
namespace {

using namespace std::string_view_literals;

class Converter {
 public:
  Converter(const char* from, const char* to) : handle_(iconv_open(to, from)) {
    if (reinterpret_cast<std::intptr_t>(handle_) == -1) {
      throw Error(fmt::format("this system cannot convert text from {}", from));
    }
  }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() { iconv_close(handle_); }

  /// Converts what it can of `input` and leaves an unfinished character there. Empty if invalid.
  std::optional<std::string> convert(std::string& input) {
    std::string output(input.size() * 4, '\0');
    char* in = input.data();
    char* out = output.data();
    std::size_t inLeft = input.size();
    std::size_t outLeft = output.size();
    if (iconv(handle_, &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1) &&
        errno != EINVAL) {
      return std::nullopt;
    }
    input.erase(0, input.size() - inLeft);
    output.resize(output.size() - outLeft);
    return output;
  }

 private:
  iconv_t handle_;
};

struct Signature {
  std::string_view start;
  const char* meaning;
};

constexpr auto kByteOrderMarks = std::to_array<Signature>({
    {"\xff\xfe\0\0"sv, "UTF-32LE"},
    {"\0\0\xfe\xff"sv, "UTF-32BE"},
    {"\xff\xfe", "UTF-16LE"},
    {"\xfe\xff", "UTF-16BE"},
});

constexpr auto kBinaryKinds = std::to_array<Signature>({
    {"\x89PNG", "a PNG image"},
    {"\xff\xd8\xff", "a JPEG image"},
    {"GIF87a", "a GIF image"},
    {"GIF89a", "a GIF image"},
    {"%PDF-", "a PDF document"},
    {"PK\x03\x04", "a zip archive; unpack it first"},
    {"BZh9", "a bzip2 archive; unpack it first"},
    {"\xfd"
     "7zXZ",
     "an xz archive; unpack it first"},
    {"\x28\xb5\x2f\xfd", "a Zstandard archive; unpack it first"},
    {"\x1f\x8b", "gzip inside gzip; unpack it first"},
    {"\x7f"
     "ELF",
     "a program"},
});

const char* wideEncodingOf(std::string_view start) {
  for (const Signature& mark : kByteOrderMarks) {
    if (start.starts_with(mark.start)) return mark.meaning;
  }
  // With no mark, UTF-16 shows by the zero beside each of its first ASCII characters.
  std::string zeros(start.substr(0, 8));
  for (char& c : zeros) c = c == 0 ? '0' : 'a';
  if (zeros == "a0a0a0a0") return "UTF-16LE";
  return zeros == "0a0a0a0a" ? "UTF-16BE" : nullptr;
}

Source converted(Source source, const char* encoding) {
  return [source = std::move(source), converter = std::make_shared<Converter>(encoding, "UTF-8"),
          encoding, pending = std::string(), text = std::string()]() mutable {
    for (text.clear(); text.empty();) {
      const std::string_view piece = source();
      if (piece.empty()) break;
      auto result = converter->convert(pending += piece);
      if (!result) throw Error(fmt::format("the text is not valid {}", encoding));
      text = *std::move(result);
    }
    return std::string_view(text);
  };
}

}  // namespace

Source decodedText(Source source, std::string_view wanted) {
  auto [start, whole] = peek(std::move(source));
  for (const Signature& kind : kBinaryKinds) {
    if (start.starts_with(kind.start)) {
      throw Error(fmt::format("binary data ({}), not {}", kind.meaning, wanted));
    }
  }
  if (const char* encoding = wideEncodingOf(start)) return converted(std::move(whole), encoding);
  // Zeros after the last of the text are only padding.
  if (start.find('\0') < start.find_last_not_of('\0'))
    throw Error(fmt::format("binary data, not {}", wanted));
  return std::move(whole);
}

std::string toUtf8(std::string_view text) {
  std::string result(text);
  if (std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; })) {
    return result;
  }
  std::string rest = result;
  if (Converter("UTF-8", "UTF-16LE").convert(rest) && rest.empty()) return result;
  rest = result;
  if (auto windows = Converter("WINDOWS-1252", "UTF-8").convert(rest)) return *std::move(windows);
  return Converter("ISO-8859-1", "UTF-8").convert(result).value_or("");  // it has every byte
}

}  // namespace lifescope::formats
