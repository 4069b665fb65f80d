#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "core/session/sampler.hpp"

namespace lifescope {

/// How many times as fast one engine is as another, from pairs of times for the same work.
struct SpeedRatio {
  enum class Finding { StillMeasuring, AboutTheSame, Different };

  Finding finding = Finding::StillMeasuring;
  double ratio = 1;
  /// The interval that has the true ratio 99 times in 100.
  double low = 0;
  double high = 0;
};

/// The last few ratios of two engines' times.
class PairedTimes {
 public:
  void add(double seconds, double rivalSeconds);
  /// Of the first engine to its rival.
  SpeedRatio ratio() const;

 private:
  std::deque<double> logarithms_;
};

/// Judges the devices against the CPU engine by the sampler's copies alone, so that it makes no
/// difference which engine drives the board.
class LiveComparison {
 public:
  struct Verdict {
    EngineId device;  ///< The fastest.
    SpeedRatio speed;
    /// The board is so small that its times tell only what a call to each engine costs.
    bool tooSmall = false;
  };

  void add(const StepTiming& timing);
  /// Empty until a device has been timed.
  std::optional<Verdict> verdict() const;

 private:
  std::optional<StepTiming> cpu_;
  std::vector<std::pair<EngineId, PairedTimes>> devices_;
};

}  // namespace lifescope
