#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/life/numbers.hpp"

namespace lifescope::formats {

/// How LifeViewer's commands, between [[ and ]] in a pattern's comments, ask for it to be shown at
/// first. A command that is unknown, or has a senseless value, is passed over.
struct ViewerCommands {
  std::optional<double> zoom;  ///< Pixels for each cell.
  std::optional<double> x;     ///< Cells from the middle of the pattern to that of the view.
  std::optional<double> y;
  std::optional<double> stepsPerSecond;
  std::optional<Generation> step;
  std::optional<bool> gridLines;
  std::string theme;  ///< Its name or number, in lower case.
  bool autostart = false;
  /// The comments without the commands, and without the lines that had nothing else.
  std::vector<std::string> prose;

  static ViewerCommands in(const std::vector<std::string>& comments);
};

}  // namespace lifescope::formats
