#include "core/simulation/runner.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/simulation/runner_thread.hpp"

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

Ticket Runner::load(Board board, std::optional<Board> start) {
  return thread_->post([board = std::move(board), start = std::move(start)](RunnerThread& self) {
    self.stopped().load(board, start.value_or(board));
  });
}

Ticket Runner::reset() {
  return thread_->post([](RunnerThread& self) { self.stopped().reset(); });
}

Ticket Runner::undo() {
  return thread_->post([](RunnerThread& self) { self.stopped().undo(); });
}

Ticket Runner::redo() {
  return thread_->post([](RunnerThread& self) { self.stopped().redo(); });
}

Ticket Runner::apply(Gesture gesture, std::function<Edit()> make) {
  return thread_->post([gesture = std::move(gesture), make = std::move(make)](RunnerThread& self) {
    self.editing().apply(gesture, make());
  });
}

Ticket Runner::change(Gesture gesture, Operation operation, Progress progress) {
  return thread_->post([gesture = std::move(gesture), operation = std::move(operation),
                        progress = std::move(progress)](RunnerThread& self) {
    self.editing().change(gesture, operation, progress);
  });
}

Ticket Runner::setLaws(Gesture gesture, Laws laws, bool dropOutside) {
  return thread_->post(
      [=, gesture = std::move(gesture), laws = std::move(laws)](RunnerThread& self) {
        // A refusal stops the run, so that its count of cells stays true.
        if (!self.editing().setLaws(gesture, laws, dropOutside)) self.setRunning(false);
      });
}

Ticket Runner::select(Pattern mask) {
  return thread_->post(
      [mask = std::move(mask)](RunnerThread& self) { self.editor().select(mask); });
}

Ticket Runner::selectAll() {
  return thread_->post([](RunnerThread& self) { self.editor().selectAll(); });
}

Ticket Runner::setEngine(EngineChoice choice) {
  return thread_->post(
      [choice = std::move(choice)](RunnerThread& self) { self.board().setEngine(choice); });
}

Ticket Runner::setBudget(MemoryBudget budget) {
  return thread_->post([=](RunnerThread& self) {
    self.editor().setBudget(budget.undoBytes());
    self.board().setBudget(budget);
  });
}

Ticket Runner::reconsiderDevices() {
  return thread_->post([](RunnerThread& self) { self.board().reconsiderDevices(); });
}

Ticket Runner::setRunning(bool running, bool backwards) {
  return thread_->post([=](RunnerThread& self) {
    self.landEarly();
    self.setRunning(running, backwards);
  });
}

Ticket Runner::goTo(Generation generation) {
  return thread_->post([=](RunnerThread& self) { self.goTo(generation); });
}

Ticket Runner::stepBack(Generation count) {
  return thread_->post([=](RunnerThread& self) { self.stepBack(count); });
}

Ticket Runner::dropFuture() {
  return thread_->post([](RunnerThread& self) { self.stopped().dropFuture(); });
}

Ticket Runner::setHeld(bool held) {
  return thread_->post([=](RunnerThread& self) { self.setHeld(held); });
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

Ticket Runner::setViewport(Viewport viewport, MovingView movingView) {
  return thread_->post([=](RunnerThread& self) { self.setViewport(viewport, movingView); });
}

Ticket Runner::snapshot(std::function<void(std::optional<Snapshot>)> receive) {
  return thread_->post(
      [receive = std::move(receive)](RunnerThread& self) { self.snapshot(receive); });
}

void Runner::shutDown() {
  thread_->shutDown();
}

}  // namespace lifescope
