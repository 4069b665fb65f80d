#pragma once

#include <filesystem>

#include "app/theme/theme.hpp"
#include "core/life/drift.hpp"
#include "core/session/session.hpp"

namespace lifescope::ui {

struct Animation {
  static constexpr Generation kMostFrames = 2000;

  Generation first = 0;
  Generation last = 0;  ///< It is included, if the stride comes to it.
  Generation stride = 1;
  int framesPerSecond = 10;
  Drift camera{};

  Generation frameCount() const { return (last - first) / stride + 1; }
  /// Throws Error.
  void check() const;
};

/// The board along its timeline, edits included; with a selection, just the box around that.
/// Throws Error, and then leaves an existing file as it was.
void saveGif(const Animation& animation, const Snapshot& snapshot, const SimulationSetup& setup,
             const Theme& theme, const std::filesystem::path& path, const Progress& progress);

}  // namespace lifescope::ui
