#include "core/formats/encoding.hpp"

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <utility>

#include "core/life/error.hpp"

namespace lifescope::formats {
namespace {

struct Signature {
  std::string_view start;
  const char* meaning;
};

constexpr auto kBinaryKinds = std::to_array<Signature>({
    {"\x89PNG", "a PNG image"},
    {"\xff\xd8\xff", "a JPEG image, whose pixels are not exact; use PNG, BMP or GIF"},
    {"GIF87a", "a GIF image"},
    {"GIF89a", "a GIF image"},
    {"%PDF-", "a PDF document"},
    {"PK\x03\x04", "a zip archive inside another archive; unpack it first"},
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

/// Whether ICU finds the bytes to be in that form of Unicode. It is asked about nothing else, as a
/// few words are too little to tell one old code page from another.
bool isIn(std::string_view bytes, std::string_view form) {
  constexpr int kLikely = 50;
  UErrorCode status = U_ZERO_ERROR;
  const std::shared_ptr<UCharsetDetector> detector(ucsdet_open(&status), ucsdet_close);
  ucsdet_setText(detector.get(), bytes.data(), static_cast<int>(bytes.size()), &status);
  int count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.get(), &count, &status);
  return std::ranges::any_of(std::span(matches, count), [&](const UCharsetMatch* match) {
    return ucsdet_getName(match, &status) == form &&
           ucsdet_getConfidence(match, &status) >= kLikely;
  });
}

/// In UTF-8. A character that the bytes end in the middle of is kept for the next call, unless
/// these are the last.
std::string convertedBy(UConverter* converter, std::string_view bytes, bool areLast) {
  constexpr std::size_t kLongestUnit = 3;  // in UTF-8
  std::u16string units(bytes.size() + 2, 0);
  char16_t* end = units.data();
  const char* next = bytes.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_toUnicode(converter, &end, end + units.size(), &next, next + bytes.size(), nullptr,
                 static_cast<UBool>(areLast), &status);
  std::string text(kLongestUnit * units.size(), '\0');
  int size = 0;
  u_strToUTF8(text.data(), static_cast<int>(text.size()), &size, units.data(),
              static_cast<int>(end - units.data()), &status);
  if (U_FAILURE(status)) throw Error(fmt::format("ICU cannot read it: {}", u_errorName(status)));
  text.resize(static_cast<std::size_t>(size));
  return text;
}

// ICU's C interface is used, since that for C++ links only with the compiler that built it.
std::shared_ptr<UConverter> converterFrom(const char* encoding) {
  UErrorCode status = U_ZERO_ERROR;
  return {ucnv_open(encoding, &status), ucnv_close};
}

Source converted(Source source, const char* encoding) {
  return [source = std::move(source), converter = converterFrom(encoding),
          text = std::string()]() mutable {
    for (text.clear(); text.empty();) {
      const std::string_view piece = source();
      if (piece.empty()) break;
      text = convertedBy(converter.get(), piece, false);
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
  constexpr std::size_t kTellingBytes = 64;
  for (const char* form : {"UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"}) {
    if (isIn(start.substr(0, kTellingBytes), form)) return converted(std::move(whole), form);
  }
  // Zeros after the last of the text are only padding.
  if (start.find('\0') < start.find_last_not_of('\0'))
    throw Error(fmt::format("binary data, not {}", wanted));
  return std::move(whole);
}

std::string toUtf8(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; }))
    return std::string(text);
  return convertedBy(converterFrom(isIn(text, "UTF-8") ? "UTF-8" : "windows-1252").get(), text,
                     true);
}

}  // namespace lifescope::formats
