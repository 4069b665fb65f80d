#include "core/formats/run_decoder.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/formats/state_letters.hpp"
#include "core/text/text.hpp"

namespace lifescope::formats {
namespace {

constexpr Coord kLongestRun = 2 * kCoordLimit - 1;

[[noreturn]] void refuseSymbol(char symbol) {
  throw Error(
      fmt::format("unexpected character {} among the cells, which are written with digits, b, o "
                  "and $, and end with !",
                  quotedExcerpt({&symbol, 1})));
}

[[noreturn]] void refuseCount() {
  throw Error("run count too large: cells must lie within 2^61 of the origin");
}

}  // namespace

inline Coord RunDecoder::takeCount() {
  return std::max<Coord>(std::exchange(count_, 0), 1);
}

inline void RunDecoder::addRun(bool alive) {
  const Coord length = takeCount();
  const Coord column = at_.x & (kTileSide - 1);
  if (column + length < kTileSide) {
    word_ |= (((Word{1} << length) - 1) << column) * Word{alive};
  } else {
    if (length > kCoordLimit - at_.x) refuseCount();
    flushWord();
    if (alive) cells_.setRun(at_, length);
  }
  at_.x += length;
}

void RunDecoder::addStateRun(State state) {
  const Point start = at_;
  addRun(state == 1);
  if (state != 1) cells_.setRun(start, at_.x - start.x, state);
}

void RunDecoder::flushWord() {
  if (word_ != 0) cells_.setWord(at_, std::exchange(word_, 0));
}

/// Takes runs such as "o" and "3b" while they stay within a word, and returns the index of the
/// first character left; there always is one. It has no branch that depends on a soup's random
/// runs.
inline std::size_t RunDecoder::takeShortRuns(std::string_view text, std::size_t index) {
  const Coord first = at_.x & (kTileSide - 1);
  Coord column = first;
  Word word = word_;
  while (index + 2 < text.size()) {
    const auto extra = static_cast<unsigned char>(text[index] - '1');
    const std::size_t counted = extra < 9 ? 1 : 0;
    const char symbol = text[index + counted];
    const auto length = static_cast<Coord>(1 + extra * counted);
    if ((symbol == 'b') == (symbol == 'o') || column + length >= kTileSide) break;
    word |= (((Word{1} << length) - 1) << column) * Word{symbol == 'o'};
    column += length;
    index += 1 + counted;
  }
  word_ = word;
  at_.x += column - first;
  return index;
}

std::optional<std::string_view> RunDecoder::decode(std::string_view text) {
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (count_ == 0 && prefix_ == 0) index = takeShortRuns(text, index);
    const char symbol = text[index];
    if (prefix_ != 0 && !isStateLetter(symbol)) takeLonePrefix();
    if (isDigit(symbol)) {
      if (count_ > kLongestRun / 10) refuseCount();
      count_ = count_ * 10 + (symbol - '0');
    } else if (symbol == 'b' || symbol == 'o') {
      addRun(symbol == 'o');
    } else if (symbol == '!') {
      return text.substr(index + 1);
    } else {
      takeOther(symbol);
    }
  }
  return std::nullopt;
}

void RunDecoder::takeLonePrefix() {
  // Old two-state files mark some live cells with x, y and z.
  if (prefix_ < 'x') refuseSymbol(prefix_);
  prefix_ = 0;
  addRun(true);
}

void RunDecoder::takeOther(char symbol) {
  if (symbol == '$') {
    flushWord();
    const Coord rows = takeCount();
    if (rows > kCoordLimit - at_.y) refuseCount();
    at_ = {topLeft_.x, at_.y + rows};
  } else if (symbol == '.') {
    addRun(false);
  } else if (isStateLetter(symbol)) {
    const unsigned above =
        prefix_ != 0 ? (std::exchange(prefix_, 0) - kFirstRlePrefix + 1) * kLettersPerPrefix : 0;
    addStateRun(reading_.checked(above + (symbol - 'A' + 1)));
  } else if (symbol >= kFirstRlePrefix && symbol <= 'z') {
    prefix_ = symbol;
  } else if (!isSpace(symbol)) {
    refuseSymbol(symbol);
  }
}

Pattern RunDecoder::finish() && {
  if (prefix_ != 0) takeLonePrefix();
  flushWord();
  return std::move(cells_).build();
}

}  // namespace lifescope::formats
