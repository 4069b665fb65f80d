#pragma once

#include <filesystem>

#include "core/lab/trial.hpp"

namespace lifescope::lab {

/// A kernel's text as it was once checked.
struct Version {
  std::string date;  ///< "2026-12-29 17:05"
  std::string source;
  std::string device;  ///< Its facts' key.
  Status status = Status::Correct;
  Size size{};
  double seconds = 0;  ///< For a generation, if it is correct.
  Baseline baseline{};

  static Version of(const Trial& trial, const Verdict& verdict);
  double cellsPerSecond() const { return seconds > 0 ? size.cells() / seconds : 0; }

  friend bool operator==(const Version&, const Version&) = default;
};

/// Every checked version of one kernel, the oldest first.
struct History {
  std::vector<Version> versions;

  /// The same text, checked again in the same way, only takes the last one's place. Past a limit,
  /// the oldest go.
  void add(const Version& version);

  std::string toJson() const;
  /// Throws Error.
  static History fromFile(const std::filesystem::path& path);

  friend bool operator==(const History&, const History&) = default;
};

struct DiffLine {
  char change = ' ';  ///< Or '+' or '-'.
  std::string text;

  friend bool operator==(const DiffLine&, const DiffLine&) = default;
};

/// Every line of both.
std::vector<DiffLine> diffOf(const std::string& before, const std::string& after);

}  // namespace lifescope::lab
