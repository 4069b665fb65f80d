#pragma once

#include "core/bench/report.hpp"
#include "core/engines/catalogue.hpp"
#include "core/life/progress.hpp"

namespace lifescope::bench {

struct LifeCase {
  EngineId engine;
  Laws laws;  ///< The grid is finite, and a soup fills it.
  /// In each timed run. 0 picks a number that takes about `secondsPerRun`.
  Generation generations = 0;
  Launching launching = Launching::Batched;  ///< OpenCL only.
  double secondsPerRun = 0.025;
  MemoryBudget budget{};

  Case described() const;
};

/// Times several runs, each from a fresh soup, after a warm-up. The result is verified if the last
/// run gave every cell that an engine with other stepping code gives. Throws Error if the engine is
/// unfit.
Result measure(const LifeCase& wanted, const Progress& progress = {});
/// The same, on an engine that the caller supplies.
Result measure(const LifeCase& wanted, Engine& engine, const Progress& progress = {});

/// Profiles a case on its device. `result` is what measure() gave for it. Throws Error.
Breakdown breakdownOf(const LifeCase& wanted, const Result& result,
                      const std::stop_token& stop = {});
/// What a cell's generation needs, as opencl::Ceilings counts them. The rule has range 1.
double gatesPerCell(const Rule& rule);
/// Measures them, and stores them in the device's record if it can. Throws Error.
opencl::Ceilings measureCeilings(const drivers::Device& device, const MemoryBudget& budget,
                                 const std::stop_token& stop);
/// Throws OverBudget if the case's soup, its engine and a second engine would not fit together.
void requireRoom(const Laws& laws, const MemoryBudget& budget);

/// Life on a torus that is large enough to show what the engine can do, and takes a few seconds.
LifeCase typicalCase(const EngineId& engine);
/// Stores the speed as its device's, if it is a checked one for Life and the record can be written.
void remember(const LifeCase& wanted, const Result& result);

}  // namespace lifescope::bench
