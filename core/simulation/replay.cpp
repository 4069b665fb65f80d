#include "core/simulation/replay.hpp"

#include <utility>

namespace lifescope {

SimulationSetup unwatched(SimulationSetup setup) {
  setup.choice = {};
  setup.watched = false;
  setup.secondsToCatchUp.reset();
  return setup;
}

Replay::Replay(Course course, const Board& from, const SimulationSetup& setup)
    : course_(std::move(course)), setup_(unwatched(setup)), simulation_(from, setup_) {}

void Replay::advanceTo(Generation generation, const Stop& stop) {
  while (simulation_.generation() < generation) {
    const Generation from = simulation_.generation();
    simulation_.advance(course_.clearRun(from, generation - from), stop);
    if (const Course::Change* due = course_.dueAt(simulation_.generation(), from)) {
      if (due->laws == simulation_.laws()) {
        simulation_.apply(due->edit);
      } else {
        simulation_ = Simulation(due->madeOn(simulation_.board().pattern), setup_);
      }
    }
    if (stop.requested()) break;
  }
}

}  // namespace lifescope
