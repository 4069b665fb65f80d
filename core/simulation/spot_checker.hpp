#pragma once

#include <random>

#include "core/engines/engine.hpp"

namespace lifescope {

/// Decides when a run on a device is checked, and how much of its board, so that this costs little.
/// The checks throw opencl::WrongCells, or as the device does.
class SpotChecker {
 public:
  /// `seconds` is what the generations took.
  void noteStepped(Generation generations, double seconds);

  /// For another board on the same device. False if that has made no pass yet.
  bool restart();

  /// Until the next check in mid-run. It is negative once that is due.
  double secondsToNext() const;
  /// Whether there are generations that no check has followed.
  bool hasUnchecked() const { return !isAllChecked() && patchesSinceStep_ == 0; }
  /// Whether checks have covered the whole board since its last step.
  bool isAllChecked() const { return patchesSinceStep_ >= patches_; }
  /// Whether a run's end is worth one more. It is, until ends have had their share of the time.
  bool affordsAnother() const { return allowance_ > 0 && !isAllChecked(); }

  /// A fault that lasts, and had begun by a mark, shows within one round of the board after it.
  void mark() { patchesSinceMark_ = 0; }
  bool hasGoneRound() const { return isAllChecked() || patchesSinceMark_ >= patches_; }

  /// Checks a board of up to 4,096 square, or its next patch of that size. If someone is
  /// `watching`, the patches of a larger board are a quarter as large, so that no frame is late.
  void checkNextPatch(Engine& engine, const Laws& laws, bool watching);
  /// The same for any one patch of 512 square, which counts for nothing. Returns what it saw.
  std::vector<Preview> checkQuickly(Engine& engine, const Laws& laws);
  /// The same for all of a board, whatever that costs. Cells just `fetched` are held to it too.
  void checkAll(Engine& engine, const Laws& laws, const Pattern& fetched);

 private:
  static constexpr double kMostAllowance = 0.25;

  /// Returns a preview for each kind of pass that the run has made.
  std::vector<Preview> check(Engine& engine, const Laws& laws, Coord side,
                             std::uint64_t turn) const;

  std::mt19937_64 random_;
  Clock::time_point lastStep_ = Clock::now();
  double runSeconds_ = 0;
  double lastCheckedAt_ = 0;
  double lastCost_ = 0;
  double allowance_ = kMostAllowance;
  bool madeDeepPasses_ = false;
  bool madeSinglePasses_ = false;
  std::uint64_t turn_ = 0;
  std::uint64_t patches_ = 0;
  std::uint64_t patchesSinceStep_ = 0;
  std::uint64_t patchesSinceMark_ = 0;
};

}  // namespace lifescope
