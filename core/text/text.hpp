#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace lifescope {

// These look at ASCII alone, so that no locale changes what a file or a rule means.

constexpr bool isDigit(char c) {
  return c >= '0' && c <= '9';
}
constexpr bool isSpace(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr bool hasAnyOf(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

std::string_view trimmed(std::string_view text);
std::string lowercased(std::string_view text);
std::string withoutSpaces(std::string_view text);

/// Text from a driver or a file as one trimmed line of valid UTF-8, with no control characters.
std::string printable(std::string_view text);

/// A piece of the user's text made fit for a message: quoted, printable and short.
std::string quotedExcerpt(std::string_view text);

/// Removes `prefix` from the front of `text`, if it is there in either case.
bool skipPrefix(std::string_view& text, std::string_view prefix);

/// Removes a whole number from the front of `text`. Empty if there is none or it does not fit.
template <typename Integer>
std::optional<Integer> takeInteger(std::string_view& text) {
  const bool plus = text.size() > 1 && text[0] == '+' && isDigit(text[1]);
  const std::string_view number = text.substr(plus ? 1 : 0);
  Integer value{};
  const auto [end, failure] = std::from_chars(number.data(), number.data() + number.size(), value);
  if (failure != std::errc{}) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return value;
}

/// The whole number that is all of `text`, spaces around it aside.
template <typename Integer>
std::optional<Integer> parseInteger(std::string_view text) {
  text = trimmed(text);
  const auto value = takeInteger<Integer>(text);
  return text.empty() ? value : std::nullopt;
}

}  // namespace lifescope
