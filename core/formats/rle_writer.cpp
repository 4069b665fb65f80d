#include <fmt/format.h>

#include <array>
#include <bit>
#include <charconv>

#include "lifescope/formats/row_words.hpp"
#include "lifescope/formats/writing.hpp"

namespace lifescope::formats {
namespace {

class RunEncoder {
 public:
  RunEncoder(TextOutput& output, Point topLeft) : output_(output), left_(topLeft.x), at_(topLeft) {}

  /// Words must come in reading order.
  void add(Point first, Word cells) {
    if (alive_ && first != nextWord_) endRunAt(nextWord_.x);
    if (first.y != at_.y) {
      put(first.y - at_.y, '$');
      at_ = {left_, first.y};
    }
    Word changes = cells ^ (cells << 1 | Word{alive_});
    for (; changes != 0; changes &= changes - 1) endRunAt(first.x + std::countr_zero(changes));
    nextWord_ = first + Point{kTileSide, 0};
  }

  void finish() {
    if (alive_) endRunAt(nextWord_.x);
    put(1, '!');
    output_.addLine({line_.data(), length_});
  }

 private:
  static constexpr std::size_t kLineWidth = 70;
  static constexpr std::size_t kLongestItem = 20;

  void endRunAt(Coord x) {
    if (x != at_.x) put(x - at_.x, alive_ ? 'o' : 'b');
    at_.x = x;
    alive_ = !alive_;
  }

  void put(Coord count, char symbol) {
    const std::size_t start = length_;
    if (count < 10) {
      line_[length_] = static_cast<char>('0' + count);
      length_ += count > 1 ? 1 : 0;  // no branch: a soup's run lengths cannot be predicted
    } else {
      length_ = std::to_chars(&line_[length_], line_.end(), count).ptr - line_.data();
    }
    line_[length_++] = symbol;
    if (length_ <= kLineWidth) return;
    output_.addLine({line_.data(), start});
    std::copy(line_.begin() + start, line_.begin() + length_, line_.begin());
    length_ -= start;
  }

  TextOutput& output_;
  Coord left_;
  Point at_;  // where the run in hand began
  Point nextWord_;
  bool alive_ = false;
  std::array<char, kLineWidth + kLongestItem> line_{};
  std::size_t length_ = 0;
};

}  // namespace

void writeRle(TextOutput& output, const Board& board, const Notes& notes) {
  requireListable(board.pattern);
  const Rect bounds = board.pattern.bounds();
  // Golly looks for this line only at the very start.
  output.addLine(
      fmt::format("#CXRLE Pos={},{}{}", bounds.left, bounds.top,
                  board.generation != 0 ? fmt::format(" Gen={}", board.generation) : ""));
  output.addHashNotes(notes);
  output.addLine(
      fmt::format("x = {}, y = {}, rule = {}", bounds.width(), bounds.height(), board.laws.text()));
  RunEncoder encoder(output, bounds.topLeft());
  forEachRowWord(board.pattern, output,
                 [&](Point first, Word cells) { encoder.add(first, cells); });
  encoder.finish();
}

}  // namespace lifescope::formats
