#pragma once

#include "core/simulation/course.hpp"
#include "core/simulation/simulation.hpp"

namespace lifescope {

/// For work whose steps nobody watches: on the quickest engine, whatever the board itself is on.
SimulationSetup unwatched(SimulationSetup setup);

/// Goes along a course, on an engine of its own, making each change as it comes to it.
class Replay {
 public:
  /// `from` must be on the course.
  Replay(Course course, const Board& from, const SimulationSetup& setup);

  void advanceTo(Generation generation, const Stop& stop);
  Simulation& simulation() { return simulation_; }

 private:
  Course course_;
  SimulationSetup setup_;
  Simulation simulation_;
};

}  // namespace lifescope
