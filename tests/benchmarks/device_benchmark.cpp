// What a device's worker and its checks cost a run: device_benchmark SIDE [SECONDS]

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "tests/support/boards.hpp"
#include "tests/support/driven_runner.hpp"

namespace lifescope::test {
namespace {

const SimulationSetup kOnDevice{.choice = {EngineKind::OpenCl}, .devices = inventory};

void timeLongRun(const Board& board, double seconds) {
  Session session(kOnDevice);
  require(session.load(board));
  require(session.advance(1024));
  const Replayer& run = session.board();
  const double stepped = run.steppingSeconds();
  const auto began = Clock::now();
  require(session.advance(Generation{1} << 40, Stop::after(seconds)));
  const double all = secondsSince(began);
  const Rect area = board.laws.grid.area();
  fmt::print("{}: {}, with {:.2f}% of the time not spent stepping\n", run.engine().value().label(),
             formatCellRate(static_cast<double>(area.width() * area.height()) *
                            static_cast<double>(run.generation() - 1024) / all),
             100 * (1 - (run.steppingSeconds() - stepped) / all));
}

void timeSingleSteps(const Board& board) {
  DrivenRunner runner(kOnDevice);
  runner->setViewport({Rect::centred(1920, 1080), 0});
  runner.after(runner.load(board));
  std::vector<double> seconds(400);
  for (double& each : seconds) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));  // so that every thread is asleep
    const auto began = Clock::now();
    runner.after(runner->step(1));
    each = secondsSince(began);
  }
  std::ranges::sort(seconds);
  fmt::print("One step with a frame of 1920 x 1080: {}\n",
             formatSeconds(seconds[seconds.size() / 2]));
}

}  // namespace
}  // namespace lifescope::test

int main(int argc, char** argv) try {
  using namespace lifescope;
  const Coord side = argc > 1 ? std::stol(argv[1]) : 4096;
  const Board board{{{}, Grid::torus(side, side)}, test::soup(side, side, 1, 0.5)};
  test::timeLongRun(board, argc > 2 ? std::stod(argv[2]) : 20);
  test::timeSingleSteps(board);
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
