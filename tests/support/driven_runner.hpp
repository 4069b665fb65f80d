#pragma once

#include <condition_variable>
#include <future>
#include <mutex>

#include "core/session/runner.hpp"

namespace lifescope::test {

/// A runner that can be waited for.
class DrivenRunner {
 public:
  explicit DrivenRunner(
      const SimulationSetup& setup,
      std::function<void(const StepTiming&)> onTiming = [](const StepTiming&) {})
      : runner_(setup, {[this](BoardStatus status) { take(std::move(status)); },
                        [](const SessionNotice&) {}, std::move(onTiming)}) {}

  Runner* operator->() { return &runner_; }

  /// The first status in which the command, and all stepping, is done.
  BoardStatus after(Ticket ticket) {
    return await([&](const BoardStatus& status) {
      return status.acknowledged >= ticket && !status.stepping && !status.preparing &&
             !status.running;
    });
  }

  BoardStatus await(const std::function<bool(const BoardStatus&)>& wanted) {
    std::unique_lock lock(mutex_);
    if (!changed_.wait_for(lock, std::chrono::minutes(5), [&] { return wanted(status_); }))
      throw std::runtime_error("the runner did not finish");
    return status_;
  }

  Snapshot snapshot() { return runner_.snapshot().get(); }
  Ticket load(const Board& board) { return runner_.post(&Session::load, board, {}); }
  Ticket draw(const Edit& edit) { return runner_.post(&Session::apply, {"Draw"}, edit); }
  Ticket setEngine(const EngineChoice& choice) {
    return runner_.post([choice](Session& session) { session.board().setEngine(choice); });
  }

 private:
  void take(BoardStatus status) {
    const std::scoped_lock lock(mutex_);
    status_ = std::move(status);
    changed_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  BoardStatus status_;
  Runner runner_;
};

}  // namespace lifescope::test
