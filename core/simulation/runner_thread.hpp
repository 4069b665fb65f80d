#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "lifescope/simulation/runner.hpp"

namespace lifescope {

/// The far side of a Runner. post() may be called from any thread, and the rest only by commands.
class RunnerThread {
 public:
  using Command = std::function<void(RunnerThread&)>;

  RunnerThread(SimulationSetup setup, RunnerListener listener);

  Ticket post(Command command);

  void load(const Board& board);
  void reset();
  void apply(const Edit& edit);
  void setLaws(const Laws& laws, bool dropOutside);
  void setEngine(const EngineChoice& choice);
  void setBudget(const MemoryBudget& budget);
  void setRunning(bool running);
  void step(Generation count);
  void setSpeed(Speed speed);
  void setSampling(bool sampling);
  void setViewport(const Viewport& viewport) { viewport_ = viewport; }
  void snapshot(const std::function<void(std::optional<Board>)>& receive);

 private:
  /// What has been stepped since the speed and the step time were last reported.
  struct Meter {
    Clock::time_point start = Clock::now();
    Generation generations = 0;
    double seconds = 0;
  };

  void serve(const std::stop_token& stop);
  std::deque<Command> awaitCommands(const std::stop_token& stop);
  std::optional<Clock::time_point> nextWork() const;
  /// Turns a failure into a notice, and stops the run.
  void guarded(const std::function<void()>& work);

  Board board() { return simulation_ ? simulation_->board() : resting_; }
  Generation generation() const {
    return simulation_ ? simulation_->generation() : resting_.generation;
  }
  const Laws& laws() const { return simulation_ ? simulation_->laws() : resting_.laws; }

  void show(const Board& board);
  /// Puts the board on a new engine. If that is unfit it says so, and all stays as it was.
  bool startEngine(const Board& board, const SimulationSetup& setup);
  void runBatch();
  void advance(Simulation& simulation, Generation count, const Stop& stop);
  void passOnNotices(Simulation& simulation) const;
  void publish(bool preparing = false);

  SimulationSetup setup_;
  RunnerListener listener_;
  Sampler sampler_;
  std::optional<Simulation> simulation_;
  Board resting_;  // the board while there is no simulation
  Board start_;
  Viewport viewport_;
  std::optional<Census> census_;
  Ticket acknowledged_ = 0;
  Speed speed_;
  bool running_ = false;
  bool sampling_ = false;
  bool unpublished_ = false;
  Generation owed_ = 0;
  Clock::time_point nextStride_;
  Clock::time_point nextFrame_;
  Meter meter_;
  double measuredSpeed_ = 0;

  std::mutex mutex_;  // for the two below
  std::deque<Command> commands_;
  Ticket posted_ = 0;
  std::condition_variable_any wake_;
  std::jthread thread_;
};

}  // namespace lifescope
