#include "core/simulation/journey.hpp"

#include <bit>

namespace lifescope {

Journey::Journey(Timeline& timeline, Generation target, const SimulationSetup& setup,
                 std::optional<Generation> stride)
    : timeline_(timeline),
      target_(std::max(target, timeline.course().first())),
      stride_(stride),
      from_(timeline.nearest(target_)),
      reached_(from_.generation),
      halt_(nextHalt()) {
  if (reached_ != target_) replay_.emplace(timeline.course(), from_, setup);
}

double Journey::fractionDone() const {
  return static_cast<double>(reached_ - from_.generation) /
         static_cast<double>(std::max<Generation>(1, target_ - from_.generation));
}

std::optional<double> Journey::secondsLeft() const {
  constexpr double kSecondsToJudge = 1.5;
  if (secondsSpent_ < kSecondsToJudge || reached_ == from_.generation) return std::nullopt;
  return secondsSpent_ * static_cast<double>(target_ - reached_) /
         static_cast<double>(reached_ - from_.generation);
}

Generation Journey::nextHalt() const {
  const Generation left = target_ - reached_;
  if (stride_) return left > *stride_ ? reached_ + divideRoundingUp(left, 2) : target_;
  const auto& counted = timeline_.populations().samples();
  if (!counted.empty() && target_ <= counted.back().generation) return target_;
  // New ground is counted on the way. Equal powers of two let HashLife reuse its results.
  constexpr Generation kFewestCounts = 128;
  constexpr Generation kShortestLeg = 8;
  return reached_ +
         std::min(left, std::bit_floor(
                            std::max(kShortestLeg, (target_ - from_.generation) / kFewestCounts)));
}

bool Journey::proceed(const Stop& stop) {
  while (replay_ && reached_ != target_) {
    const auto began = Clock::now();
    replay_->advanceTo(halt_, stop);
    reached_ = replay_->simulation().generation();
    timeline_.reach(reached_);
    timeline_.noteStepping(secondsSince(began), [this] { return board(); });
    if (reached_ == halt_ && reached_ != target_) {
      if (stride_) {
        timeline_.keep(board());
      } else {
        timeline_.notePopulation({reached_, replay_->simulation().totals().population});
      }
      halt_ = nextHalt();
    }
    secondsSpent_ += secondsSince(began);
    if (stop.requested()) break;
  }
  return reached_ == target_;
}

}  // namespace lifescope
