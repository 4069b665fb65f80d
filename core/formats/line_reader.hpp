#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "core/formats/streams.hpp"

namespace lifescope::formats {

struct Line {
  std::string_view text;   ///< Without indentation, quote marks, code markup or its line end.
  std::size_t indent = 0;  ///< The spaces taken from just before the text.
  bool fence = false;      ///< The line only opens or closes a block of code.
};

/// The front stage of every reader: takes off gzip, the encoding and whatever mail, forums and
/// chat put around each line. A line of more than a mebibyte comes in several pieces.
class LineReader {
 public:
  explicit LineReader(Source bytes);

  /// The line is valid until the next call of either function.
  std::optional<Line> next();
  /// The line that next() would give after `skipped` others.
  std::optional<Line> lookAhead(std::size_t skipped = 0);

  /// The number of the line that next() gave last, from 1.
  std::uint64_t number() const { return number_; }
  /// Whether the bytes themselves were at fault, so that no line is to blame.
  bool sourceFailed() const { return sourceFailed_; }

 private:
  struct HeldLine {
    std::string text;
    Line line;  // but for its text

    std::uint64_t number;
  };

  std::optional<Line> readLine();
  bool refill();

  Source source_;
  std::string_view unread_;
  std::string joined_;   // a line that spans pieces of the source
  std::string cleaned_;  // a line from which characters were taken
  std::deque<HeldLine> ahead_;
  std::string current_;
  std::uint64_t linesRead_ = 0;
  std::uint64_t number_ = 0;
  char lastLineEnd_ = 0;
  bool inLongLine_ = false;
  bool sourceFailed_ = false;
};

}  // namespace lifescope::formats
