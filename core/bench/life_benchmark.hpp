#pragma once

#include <string>

#include "lifescope/engines/catalogue.hpp"
#include "lifescope/life/progress.hpp"

namespace lifescope::bench {

struct LifeCase {
  EngineId engine;
  Laws laws;  ///< The grid is finite, and a soup fills it.
  /// In each timed run. 0 picks a number that takes some tens of milliseconds.
  Generation generations = 0;
};

struct LifeResult {
  LifeCase measured;  ///< With the generations that were used.
  /// Each is for one generation.
  double medianSeconds = 0;
  double fastestSeconds = 0;
  double slowestSeconds = 0;
  /// Whether the last timed run gave every cell that an engine with other stepping code gives.
  bool verified = false;

  double cellsPerSecond() const;
};

/// Times several runs, each from a fresh soup, after a warm-up. Throws Error if the engine is
/// unfit.
LifeResult measure(const LifeCase& wanted, const Progress& progress = {});
/// The same, on an engine that the caller supplies.
LifeResult measure(const LifeCase& wanted, Engine& engine, const Progress& progress = {});

/// Life on a torus that is large enough to show what the device can do, and takes a few seconds.
LifeCase typicalCase(const opencl::Device& device);
/// Stores the speed as its device's, if it is a checked one for Life. Throws Error if it cannot.
void remember(const LifeResult& result);

}  // namespace lifescope::bench
