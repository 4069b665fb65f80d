// timeline_benchmark [ENGINE]: what checkpoints cost a run, and how long a step back takes, on a
// soup that fills a 4,096-square torus, at generation 100,000.

#include <fmt/format.h>

#include <algorithm>

#include "tests/support/boards.hpp"
#include "tests/support/driven_runner.hpp"

namespace lifescope::test {
namespace {

constexpr Generation kLength = 100'000;

/// The share of a run's time that goes to checkpoints, measured within one run.
void timeCheckpoints(const Board& start, const SimulationSetup& setup) {
  constexpr double kBatchSeconds = 0.015;
  Simulation simulation(start, setup);
  Timeline timeline(setup.budget.undoBytes() / 2);
  timeline.follow(Course(start));
  double keeping = 0;
  while (simulation.generation() < kLength) {
    const double before = simulation.steppingSeconds();
    simulation.advance(kLength - simulation.generation(), Stop::after(kBatchSeconds));
    const auto began = Clock::now();
    timeline.noteStepping(simulation.steppingSeconds() - before,
                          [&] { return simulation.board(); });
    keeping += secondsSince(began);
  }
  fmt::print("{}: stepping {}, checkpoints {} ({:.1f}%), {}\n", simulation.engine().label(),
             formatSeconds(simulation.steppingSeconds()), formatSeconds(keeping),
             100 * keeping / simulation.steppingSeconds(), formatBytes(timeline.bytes()));
}

void timeStepsBack(const Board& start, const SimulationSetup& setup) {
  constexpr int kSteps = 100;
  DrivenRunner runner(setup);
  runner->setViewport({Rect::centred(1024, 1024), 2});
  runner->load(start);
  runner.after(runner->step(kLength));
  std::vector<double> seconds;
  for (int step = 0; step <= kSteps; ++step) {
    const auto began = Clock::now();
    runner.after(runner->stepBack(1));
    seconds.push_back(secondsSince(began));
  }
  std::sort(seconds.begin() + 1, seconds.end());
  fmt::print("The first step back {}; the next {}: median {}, worst {}\n",
             formatSeconds(seconds.front()), kSteps, formatSeconds(seconds[kSteps / 2]),
             formatSeconds(seconds.back()));
}

}  // namespace
}  // namespace lifescope::test

int main(int argc, char** argv) try {
  using namespace lifescope;
  const Board start{Laws::parse("B3/S23:T4096,4096"), test::soup(4096, 4096, 1, 0.5)};
  const SimulationSetup setup{.choice = {argc > 1 ? engineNamed(argv[1]) : std::nullopt},
                              .devices = test::inventory,
                              .watched = true};
  test::timeCheckpoints(start, setup);
  test::timeStepsBack(start, setup);
} catch (const std::exception& failure) {
  std::fputs(failure.what(), stderr);
  return 1;
}
