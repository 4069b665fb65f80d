#pragma once

#include "core/lab/trial.hpp"

namespace lifescope::lab {

/// As the command line's JSON has it, such as "build failed".
std::string_view nameOf(Status status);

/// The first cell, row by row, that a kernel got wrong.
struct WrongCell {
  Point cell;  ///< From the top left.
  std::array<bool, 9>
      neighbourhood{};  ///< Before the launch, row by row, with the cell in the middle.
  bool expected = false;
  std::optional<double> actual{};  ///< Empty if the kernel left it out.

  static WrongCell firstOf(const Examination& failed);
};

/// One sentence.
std::string headlineOf(const Verdict& verdict);
/// How the kernel was bound, in a sentence or two. Empty if it could not be.
std::string inferenceOf(const Verdict& verdict);
/// What that says a verdict does not cover. It may be empty.
std::string caveatsOf(const Verdict& verdict);
/// The wrong cell, or the times, as lines for a font of fixed width. It may be empty.
std::string detailsOf(const Verdict& verdict);
/// The board in characters, with a mark wherever a cell is wrong.
std::string mapOf(const Cells& wrong);
std::string tableOf(const std::vector<Trial::Candidate>& candidates);

}  // namespace lifescope::lab
