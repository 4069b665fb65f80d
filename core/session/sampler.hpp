#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "core/simulation/simulation.hpp"

#include <limits>

namespace lifescope {

/// One measurement of one engine on the board being watched.
struct StepTiming {
  enum class Source {
    AtWork,  ///< The engine that drives the board, between its frames.
    Trial,   ///< A copy, in a first sample that is too short to judge by.
    Copy,    ///< A copy, with the cells and generations of every other at this `generation`.
  };

  EngineId engine;
  double secondsPerGeneration = 0;
  Generation generation = 0;
  /// From the board's cells, this engine made other cells than the board has at `generation`.
  bool mismatch = false;
  /// If not empty, why there is no measurement.
  std::string failure{};
  Source source = Source::AtWork;
  Population tiles = 0;  ///< Of a copy, those that an engine has to step.
};

/// A lock that goes to whoever was waiting, where a plain mutex goes back to its busy last holder.
class FairMutex {
 public:
  void lock() {
    const std::scoped_lock queued(next_);
    turn_.lock();
  }
  /// For whoever must not be held up for long by a holder that is stuck.
  bool try_lock_for(std::chrono::milliseconds patience) {
    const std::unique_lock queued(next_, patience);
    return queued && turn_.try_lock_for(patience);
  }
  void unlock() { turn_.unlock(); }

 private:
  std::timed_mutex next_;
  std::timed_mutex turn_;
};

/// On a thread of its own, repeats a stretch of the board's run on the CPU engine and on each
/// OpenCL device, and compares their cells. Then it times them all in the same way, whichever
/// drives the board. All it costs is kept to a tenth of the time.
class Sampler {
 public:
  struct Sample {
    Board before{};
    Board after{};
    EngineId driver{};
    MemoryBudget budget{};
    std::vector<std::string> failedDevices{};  ///< The ids of those that are to be left alone.
    double patienceSeconds = drivers::driverSeconds();
  };

  /// `report` is called on the sampler's thread.
  Sampler(DeviceSource devices, std::function<void(const StepTiming&)> report);

  /// The most generations that the next sample should span. Empty until one is due.
  std::optional<Generation> wanted();
  void submit(Sample sample);
  /// Drops any sample in hand, and what was learned from earlier ones, for the board has changed.
  void forget();
  /// Ends the thread, and waits for it.
  void shutDown() { thread_ = {}; }

  /// Held by whoever is being timed, so that no two engines compete for the cores.
  FairMutex& stopwatch() { return stopwatch_; }

 private:
  void serve(const std::stop_token& stop);
  /// What one sample showed of the engines' speeds, in seconds a generation, and what it cost.
  struct Round {
    std::optional<Generation> timedSpan;  ///< Empty for a trial.
    double fastest = std::numeric_limits<double>::max();
    double slowest = 0;
    double secondsSpent = 0;
  };

  void measureAll(const Sample& sample, Round& round, const std::stop_token& stop);
  void measure(const Sample& sample, Round& round, StepTiming& timing, const std::stop_token& stop);

  DeviceSource devices_;
  std::function<void(const StepTiming&)> report_;
  FairMutex stopwatch_;
  std::vector<std::pair<EngineId, Laws>> built_;
  std::map<std::string, std::string> failures_;  // by the id of a device, which is asked no more

  std::mutex mutex_;  // for the members below
  std::condition_variable_any submitted_;
  std::optional<Sample> pending_;
  std::stop_source current_;
  bool busy_ = false;
  Clock::time_point due_;
  std::optional<Generation> span_;  // of a timed run, once a trial has shown what suits
  std::jthread thread_;
};

}  // namespace lifescope
