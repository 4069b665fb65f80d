#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lifescope::lab {

/// One number for each lane of a vector.
using Numbers = std::vector<double>;

/// A scalar or vector type of OpenCL C.
struct Element {
  /// A Fraction is an image's byte, which a kernel reads as a float from 0 to 1.
  enum class Kind { Signed, Unsigned, Float, Fraction };

  Kind kind = Kind::Signed;
  int laneBytes = 4;
  int lanes = 1;

  /// From "uchar4", "unsigned int" or "unorm4", with or without a star.
  static std::optional<Element> named(std::string_view type);
  std::string name() const;

  /// Three lanes take the room of four.
  int bytes() const { return laneBytes * (lanes == 3 ? 4 : lanes); }
  bool isInteger() const { return kind == Kind::Signed || kind == Kind::Unsigned; }
  /// As a device stores it. The last number also fills any further lanes.
  std::string encode(const Numbers& numbers) const;
  Numbers decode(std::string_view bytes) const;

  friend bool operator==(const Element&, const Element&) = default;
};

}  // namespace lifescope::lab
