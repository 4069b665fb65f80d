#include "core/text/text.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace lifescope {
namespace {

constexpr char lowercase(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// The bytes of the UTF-8 character at the front of `text`, or 0 if there is none.
std::size_t characterLength(std::string_view text) {
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(text[index]); };
  const auto length = static_cast<std::size_t>(std::countl_one(byte(0)));
  if (length == 0) return 1;
  if (length == 1 || length > 4 || length > text.size()) return 0;
  char32_t code = byte(0) & (0x7fU >> length);
  for (std::size_t index = 1; index < length; ++index) {
    if (byte(index) >> 6 != 2) return 0;
    code = code << 6 | (byte(index) & 0x3fU);
  }
  // Two-byte characters below 0xa0 are controls.
  constexpr std::array<char32_t, 5> kLowest{0, 0, 0xa0, 0x800, 0x10000};
  return code >= kLowest.at(length) && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) ? length
                                                                                            : 0;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::size_t length = characterLength(text);
    const bool control = length == 1 && (text.front() < ' ' || text.front() > '~');
    result += length == 0 ? "\uFFFD" : text.substr(0, length);
    if (control) result.back() = ' ';
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return std::string(trimmed(result));
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
  return text;
}

std::string lowercased(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lowercase);
  return result;
}

std::string withoutSpaces(std::string_view text) {
  std::string result(text);
  std::erase_if(result, isSpace);
  return result;
}

std::string quotedExcerpt(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  std::string excerpt(text.substr(0, kLongest));
  std::ranges::replace_if(excerpt, [](char c) { return c < ' ' || c > '~'; }, '?');
  return "\"" + excerpt + (text.size() > kLongest ? "...\"" : "\"");
}

bool skipPrefix(std::string_view& text, std::string_view prefix) {
  if (!std::ranges::equal(text.substr(0, prefix.size()), prefix, {}, lowercase, lowercase)) {
    return false;
  }
  text.remove_prefix(prefix.size());
  return true;
}

}  // namespace lifescope
