#include "lifescope/simulation/runner.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "lifescope/simulation/runner_thread.hpp"

namespace lifescope {

Generation strideAt(Speed speed) {
  constexpr double kFramesPerSecond = 60;
  constexpr Generation kStrideFlatOut = 1024;
  if (!speed) return kStrideFlatOut;
  // Equal powers of two let HashLife reuse its results, and let tiles stay asleep.
  return std::bit_floor(static_cast<Generation>(std::max(1.0, *speed / kFramesPerSecond)));
}

Runner::Runner(SimulationSetup setup, RunnerListener listener)
    : thread_(std::make_unique<RunnerThread>(std::move(setup), std::move(listener))) {}

Runner::~Runner() = default;

Ticket Runner::load(Board board) {
  return thread_->post([board = std::move(board)](RunnerThread& self) { self.load(board); });
}

Ticket Runner::reset() {
  return thread_->post(&RunnerThread::reset);
}

Ticket Runner::apply(Edit edit) {
  return thread_->post([edit = std::move(edit)](RunnerThread& self) { self.apply(edit); });
}

Ticket Runner::setLaws(Laws laws, bool dropOutside) {
  return thread_->post([=](RunnerThread& self) { self.setLaws(laws, dropOutside); });
}

Ticket Runner::setEngine(EngineChoice choice) {
  return thread_->post(
      [choice = std::move(choice)](RunnerThread& self) { self.setEngine(choice); });
}

Ticket Runner::setBudget(MemoryBudget budget) {
  return thread_->post([=](RunnerThread& self) { self.setBudget(budget); });
}

Ticket Runner::setRunning(bool running) {
  return thread_->post([=](RunnerThread& self) { self.setRunning(running); });
}

Ticket Runner::step(Generation count) {
  return thread_->post([=](RunnerThread& self) { self.step(count); });
}

Ticket Runner::setSpeed(Speed speed) {
  return thread_->post([=](RunnerThread& self) { self.setSpeed(speed); });
}

Ticket Runner::setSampling(bool sampling) {
  return thread_->post([=](RunnerThread& self) { self.setSampling(sampling); });
}

Ticket Runner::setViewport(Viewport viewport) {
  return thread_->post([=](RunnerThread& self) { self.setViewport(viewport); });
}

Ticket Runner::snapshot(std::function<void(std::optional<Board>)> receive) {
  return thread_->post(
      [receive = std::move(receive)](RunnerThread& self) { self.snapshot(receive); });
}

}  // namespace lifescope
