#pragma once

#include <string_view>

#include "core/formats/listing.hpp"
#include "core/formats/reading.hpp"

namespace lifescope::formats {

/// Turns run-length text ("3o2b$o!"), cut anywhere into pieces, into cells.
class RunDecoder {
 public:
  RunDecoder(const Reading& reading, Point topLeft)
      : reading_(reading), topLeft_(topLeft), at_(topLeft) {}

  /// Returns what follows the closing '!', if this piece has it. Throws Error.
  std::optional<std::string_view> decode(std::string_view text);

  Coord rowsBegun() const { return at_.y - topLeft_.y + 1; }
  bool withinRun() const { return count_ != 0; }
  Pattern finish() &&;

 private:
  std::size_t takeShortRuns(std::string_view text, std::size_t index);
  void takeOther(char symbol);
  void takeLonePrefix();
  Coord takeCount();
  void addRun(bool alive);
  void addStateRun(State state);
  void flushWord();

  const Reading& reading_;
  PatternBuilder cells_{listingLimits(reading_.ownRule())};
  Point topLeft_;
  Point at_;
  Word word_ = 0;  // the cells in state 1 met so far in the 64 around at_
  Coord count_ = 0;
  char prefix_ = 0;  // the first letter of a state above 24
};

}  // namespace lifescope::formats
