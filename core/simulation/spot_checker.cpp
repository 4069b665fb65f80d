#include "core/simulation/spot_checker.hpp"

#include <algorithm>

#include "core/engines/packed/dense_layout.hpp"
#include "core/engines/spot_check.hpp"

namespace lifescope {
namespace {

/// Of a run's time. Checks in mid-run and at the ends of runs each have this much.
constexpr double kShare = 0.004;
constexpr double kLeastSecondsApart = 0.25;
// The sides of patches, in tiles.
constexpr Coord kLargestSide = 256;
constexpr Coord kUsualSide = 64;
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
  if (generations == 0) return;
  patches_ = std::max<std::uint64_t>(patches_, 1);
  patchesSinceStep_ = 0;
}

bool SpotChecker::restart() {
  patchesSinceStep_ = patchesSinceMark_ = 0;
  return madeDeepPasses_ || madeSinglePasses_;
}

double SpotChecker::secondsToNext() const {
  return lastCheckedAt_ + std::max(kLeastSecondsApart, lastCost_ / kShare) - runSeconds_;
}

std::vector<Preview> SpotChecker::check(Engine& engine, const Laws& laws, Coord side,
                                        std::uint64_t turn) const {
  std::vector<Preview> seen;
  for (const auto& [made, most] :
       {std::pair(madeDeepPasses_, packed::kDeep), std::pair(madeSinglePasses_, 1)}) {
    try {
      const auto preview = made ? engine.preview(most, side, turn) : std::nullopt;
      if (preview) spotCheck(engine, laws, seen.emplace_back(*preview));
    } catch (const BeyondUniverse&) {
      continue;  // its next step will meet that limit, and report it
    }
  }
  return seen;
}

void SpotChecker::checkNextPatch(Engine& engine, const Laws& laws, bool watching) {
  const Coord side = watching && patches_ > 1 ? kUsualSide / 2 : kUsualSide;
  const auto began = Clock::now();
  const std::vector<Preview> seen = check(engine, laws, side, turn_++);
  patches_ = seen.empty() ? 1 : seen.back().patches;
  ++patchesSinceStep_;
  ++patchesSinceMark_;
  lastCheckedAt_ = runSeconds_;
  lastCost_ = secondsSince(began);
  allowance_ -= lastCost_;
  lastStep_ = Clock::now();
}

std::vector<Preview> SpotChecker::checkQuickly(Engine& engine, const Laws& laws) {
  return check(engine, laws, kQuickSide, random_());
}

void SpotChecker::checkAll(Engine& engine, const Laws& laws, const Pattern& fetched) {
  for (std::uint64_t turn = 0, patches = 1; turn < patches; ++turn) {
    for (const Preview& part : check(engine, laws, kLargestSide, turn)) {
      requireSameCells(part, fetched);
      patches = part.patches;
    }
  }
  patchesSinceStep_ = patches_;
}

}  // namespace lifescope
