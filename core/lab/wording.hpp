#pragma once

#include "core/lab/trial.hpp"

namespace lifescope::lab {

/// As the command line's JSON has it, such as "build failed".
std::string_view nameOf(Status status);

/// One sentence.
std::string headlineOf(const Verdict& verdict);
/// The wrong cell, or the times, as lines for a font of fixed width. It may be empty.
std::string detailsOf(const Verdict& verdict, const Settings& settings);
std::string tableOf(const std::vector<Trial::Candidate>& candidates);

struct LogPlace {
  int line = 0;    ///< From 1.
  int column = 0;  ///< From 1, or 0 if the compiler gave none.

  friend bool operator==(LogPlace, LogPlace) = default;
};

/// The place in the source that a line of a build log points to.
std::optional<LogPlace> placeIn(std::string_view logLine);

}  // namespace lifescope::lab
