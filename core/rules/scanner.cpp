#include "core/rules/scanner.hpp"

#include <fmt/format.h>

#include "core/life/numbers.hpp"
#include "core/text/text.hpp"

namespace lifescope {

std::string_view Scanner::rest() {
  while (!rest_.empty() && isSpace(rest_.front())) rest_.remove_prefix(1);
  return rest_;
}

std::string Scanner::spelling() const {
  return lowercased(withoutSpaces(rest_));
}

std::string Scanner::quoted() const {
  return quotedExcerpt(trimmed(whole_));
}

bool Scanner::hasNumberAfter(std::string_view word) const {
  const std::string rest = spelling();
  return rest.starts_with(word) && isDigit(rest[word.size()]);
}

char Scanner::peek() {
  return lowercased(rest().substr(0, 1))[0];
}

char Scanner::take() {
  const char next = peek();
  if (!rest_.empty()) rest_.remove_prefix(1);
  return next;
}

bool Scanner::skip(std::string_view word) {
  rest();
  return skipPrefix(rest_, word);
}

void Scanner::expect(std::string_view word) {
  if (!skip(word)) unexpected(quotedExcerpt(word) + " expected");
}

void Scanner::expectEnd() {
  if (!rest().empty()) unexpected();
}

int Scanner::number(std::string_view what, int least, int most) {
  if (!isDigit(peek())) unexpected(fmt::format("the {} expected", what));
  const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
  const int value = parseInteger<int>(digits).value_or(-1);
  if (value < least || value > most) {
    fail(fmt::format("{} {}", what, digits.substr(0, 20)),
         fmt::format("{} to {} allowed", formatSigned(least), formatSigned(most)));
  }
  rest_.remove_prefix(digits.size());
  return value;
}

void Scanner::fail(std::string_view fault, std::string_view allowed) {
  throw RuleError(fmt::format("{} in rule {}{}", fault, quoted(),
                              allowed.empty() ? "" : fmt::format(" ({})", allowed)),
                  static_cast<std::size_t>(rest().data() - whole_.data()));
}

void Scanner::unexpected(std::string_view allowed) {
  if (rest().empty()) fail("unexpected end", allowed);
  std::size_t length = 1;  // all of a UTF-8 sequence
  while (length < rest_.size() && (rest_[length] & 0xc0) == 0x80) ++length;
  fail("unexpected character " + quotedExcerpt(rest_.substr(0, length)), allowed);
}

}  // namespace lifescope
