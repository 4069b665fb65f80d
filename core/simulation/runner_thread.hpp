#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "core/simulation/journey.hpp"
#include "core/simulation/runner.hpp"

namespace lifescope {

/// The far side of a Runner, which paces the run and the frames. post() and shutDown() may be
/// called from any other thread, and the rest only by commands.
class RunnerThread {
 public:
  using Command = std::function<void(RunnerThread&)>;

  RunnerThread(SimulationSetup setup, RunnerListener listener);
  RunnerThread(const RunnerThread&) = delete;
  RunnerThread& operator=(const RunnerThread&) = delete;
  /// The sampler may post a command for as long as it runs.
  ~RunnerThread() { shutDown(); }

  Ticket post(Command command);
  void shutDown();

  LiveBoard& board() { return board_; }
  Editor& editor() { return editor_; }
  /// The editor, after stopping the run.
  Editor& stopped();

  /// The editor, after stopping whatever an edit would pull the ground from.
  Editor& editing();

  void setRunning(bool running, bool backwards = false);
  void goTo(Generation generation);
  void stepBack(Generation count);
  /// Ends a journey into the future where it has got to.
  void landEarly();
  void setHeld(bool held) { holds_ = std::max(0, holds_ + (held ? 1 : -1)); }
  void step(Generation count);
  void setSpeed(Speed speed);
  void setSampling(bool sampling);
  void setViewport(const Viewport& viewport, const MovingView& movingView);
  void snapshot(const std::function<void(std::optional<Snapshot>)>& receive);

 private:
  /// What has been stepped since the speed and the step time were last reported.
  struct Meter {
    Clock::time_point start = Clock::now();
    Generation generations = 0;
    double seconds = 0;
    bool interrupted = false;  ///< An engine has been prepared since the start.
  };

  /// On the sampler's thread.
  void takeSample(const StepTiming& timing);
  void serve(const std::stop_token& stop);
  std::deque<Command> awaitCommands(const std::stop_token& stop);
  bool busy() const { return holds_ == 0 && (running_ || owed_ != 0 || journey_); }
  /// When the run that has ended is to be spot-checked.
  std::optional<Clock::time_point> nextCheck() const;
  std::optional<Clock::time_point> nextWork() const;
  /// Turns a failure into a notice, and stops the run.
  void guarded(const std::function<void()>& work);

  void notePreparing();
  void runBatch();
  /// The generations that a run is to make now, if it is time for more.
  Generation takeStride(Generation unit);
  void setOut(Generation target, std::optional<Generation> stride);
  void travel(double seconds);
  void arrive();
  Viewport viewport() const;
  TimeStatus timeStatus();
  double advance(Generation count, const Stop& stop);
  void publish(bool preparing = false);

  RunnerListener listener_;
  Sampler sampler_;
  LiveBoard board_;
  Editor editor_;
  std::optional<Journey> journey_;
  Clock::time_point setOut_;
  Viewport viewport_;
  MovingView movingView_;
  Ticket acknowledged_ = 0;
  Speed speed_;
  bool running_ = false;
  bool backwards_ = false;
  int holds_ = 0;
  bool sampling_ = false;
  bool unpublished_ = false;
  Generation owed_ = 0;
  Clock::time_point nextStride_;
  Clock::time_point nextFrame_;
  std::optional<Clock::time_point> lastStep_;
  Meter meter_;
  double measuredSpeed_ = 0;

  std::mutex mutex_;  // for the two below
  std::deque<Command> commands_;
  Ticket posted_ = 0;
  std::condition_variable_any wake_;
  std::jthread thread_;
};

}  // namespace lifescope
