#pragma once

#include <random>

#include "lifescope/engines/engine.hpp"

namespace lifescope {

/// Decides when a run on a device is checked, and how much of its board, so that this costs little.
/// The checks throw opencl::WrongCells, or as the device does.
class SpotChecker {
 public:
  /// `seconds` is what the generations took.
  void noteStepped(Generation generations, double seconds);
  /// The run's own time so far, without its pauses.
  double runSeconds() const { return runSeconds_; }

  /// Whether there are generations that no thorough check has followed.
  bool hasUnchecked() const { return madeDeepPasses_ || madeSinglePasses_; }
  /// Until the next thorough check in mid-run. It is negative once that is due.
  double secondsToNext() const;
  /// Whether a run's end is worth one. It is, but where very many short runs follow each other.
  bool affordsAnother() const { return allowance_ > 0; }

  /// Of a board of up to 4,096 square, or a patch of that size. A board that has just been
  /// `fetched` is held to the patch too.
  void checkThoroughly(Engine& engine, const Laws& laws, const Pattern* fetched = nullptr);
  /// The same up to 512 square.
  void checkQuickly(Engine& engine, const Laws& laws, const Pattern& fetched);

 private:
  static constexpr double kMostAllowance = 0.25;

  void check(Engine& engine, const Laws& laws, Coord side, const Pattern* fetched);

  std::mt19937_64 random_;
  Clock::time_point lastStep_ = Clock::now();
  double runSeconds_ = 0;
  double lastCheckedAt_ = 0;
  double lastCost_ = 0;
  double allowance_ = kMostAllowance;
  bool madeDeepPasses_ = false;
  bool madeSinglePasses_ = false;
};

}  // namespace lifescope
