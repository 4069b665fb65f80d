#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lifescope::lab {

struct LogPlace {
  int line = 0;    ///< From 1.
  int column = 0;  ///< From 1, or 0 if the compiler gave none.

  friend bool operator==(LogPlace, LogPlace) = default;
};

/// The place in the source that a line of a build log points to.
std::optional<LogPlace> placeIn(std::string_view logLine);

/// What NVIDIA's assembler says that a kernel takes. 0 for another log.
int registersIn(std::string_view log, const std::string& kernel);
/// Without what that assembler says of a sound program.
std::string withoutStatistics(const std::string& log);

}  // namespace lifescope::lab
