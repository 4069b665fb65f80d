#pragma once

#include <filesystem>

#include "app/theme/theme.hpp"
#include "core/formats/streams.hpp"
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
  int longestSide = 640;  ///< In pixels, at most.

  Generation frameCount() const { return (last - first) / stride + 1; }
  /// Throws Error.
  void check() const;
};

/// What an animation is made from.
struct Footage {
  Snapshot snapshot;
  SimulationSetup setup;
  Theme theme;
};

/// The board along its timeline, edits included; with a selection, just the box around that. Only
/// the first `mostFrames` are written. Throws Error.
void writeGif(const formats::Sink& sink, const Animation& animation, const Footage& footage,
              const Progress& progress, Generation mostFrames = Animation::kMostFrames);

}  // namespace lifescope::ui
