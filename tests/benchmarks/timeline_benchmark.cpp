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
  Session session(setup, Session::kInteractive);
  require(session.load(start));
  const Replayer& board = session.board();
  const auto began = Clock::now();
  while (board.generation() < kLength)
    require(session.advance(kLength - board.generation(), Stop::after(kBatchSeconds)));
  const double rest = secondsSince(began) - board.steppingSeconds();
  fmt::print("{}: stepping {}, checkpoints and checks {} ({:.1f}%), {}\n",
             board.engine().value().label(), formatSeconds(board.steppingSeconds()),
             formatSeconds(rest), 100 * rest / board.steppingSeconds(),
             formatBytes(session.history().bytes()));
}

void timeStepsBack(const Board& start, const SimulationSetup& setup) {
  constexpr int kSteps = 100;
  DrivenRunner runner(setup);
  runner->setViewport({Rect::centred(1024, 1024), 2});
  runner.load(start);
  runner.after(runner->step(kLength));
  std::vector<double> seconds;
  for (int step = 0; step <= kSteps; ++step) {
    const auto began = Clock::now();
    runner.after(runner->post(&Session::stepBack, 1));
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
