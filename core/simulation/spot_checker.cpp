#include "lifescope/simulation/spot_checker.hpp"

#include <algorithm>

#include "lifescope/engines/packed/dense_layout.hpp"
#include "lifescope/engines/spot_check.hpp"
#include "lifescope/opencl/facts.hpp"

namespace lifescope {
namespace {

/// Of a run's time. Checks in mid-run and at the ends of runs each have this much.
constexpr double kShare = 0.004;
constexpr double kLeastSecondsApart = 0.25;
// The sides of patches, in tiles.
constexpr Coord kThoroughSide = 64;
constexpr Coord kQuickSide = 8;

}  // namespace

void SpotChecker::noteStepped(Generation generations, double seconds) {
  // A board that is paced waits between its steps, and that is part of its run.
  constexpr double kLongestWait = 0.1;
  const double passed = std::min(secondsSince(lastStep_), seconds + kLongestWait);
  lastStep_ = Clock::now();
  runSeconds_ += passed;
  allowance_ = std::min(allowance_ + kShare * passed, kMostAllowance);
  madeDeepPasses_ = madeDeepPasses_ || generations > 1;
  madeSinglePasses_ = madeSinglePasses_ || generations % packed::kDeep != 0;
}

double SpotChecker::secondsToNext() const {
  return lastCheckedAt_ + std::max(kLeastSecondsApart, lastCost_ / kShare) - runSeconds_;
}

void SpotChecker::check(Engine& engine, const Laws& laws, Coord side, const Pattern* fetched) {
  side += 2 * laws.rule.range() / kTileSide;
  for (const auto& [made, most] :
       {std::pair(madeDeepPasses_, packed::kDeep), std::pair(madeSinglePasses_, 1)}) {
    try {
      const auto preview = made ? engine.preview(most, side, random_()) : std::nullopt;
      if (!preview) continue;
      if (fetched != nullptr && fetched->clipped(preview->area) != preview->before)
        throw opencl::WrongCells("it gave other cells when it was asked again");
      spotCheck(engine, laws, *preview);
    } catch (const Unfit&) {
      continue;  // the board is at a limit, which its next step will meet and report
    } catch (const BeyondUniverse&) {
      continue;
    }
  }
}

void SpotChecker::checkThoroughly(Engine& engine, const Laws& laws, const Pattern* fetched) {
  const auto began = Clock::now();
  check(engine, laws, kThoroughSide, fetched);
  madeDeepPasses_ = madeSinglePasses_ = false;
  lastCheckedAt_ = runSeconds_;
  lastCost_ = secondsSince(began);
  allowance_ -= lastCost_;
  lastStep_ = Clock::now();
}

void SpotChecker::checkQuickly(Engine& engine, const Laws& laws, const Pattern& fetched) {
  check(engine, laws, kQuickSide, &fetched);
}

}  // namespace lifescope
