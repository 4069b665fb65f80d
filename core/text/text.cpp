#include "core/text/text.hpp"

#include <unicode/utf8.h>
#include <cstdint>

#include <algorithm>

namespace lifescope {
namespace {

constexpr char lowercase(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t start = next;
    UChar32 code = 0;
    U8_NEXT(bytes, next, text.size(), code);
    const bool control = code < ' ' || (code > '~' && code < 0xa0);
    const std::string_view valid = control ? " " : text.substr(start, next - start);
    result += code < 0 ? "\uFFFD" : valid;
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
