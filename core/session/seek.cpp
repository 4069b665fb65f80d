#include "core/session/seek.hpp"

#include <bit>

namespace lifescope {

Seek::Seek(Timeline& timeline, Generation target, const SimulationSetup& setup,
           std::optional<Generation> stride)
    : timeline_(timeline),
      target_(std::max(target, timeline.log().first())),
      stride_(stride),
      from_(timeline.nearest(target_)),
      halt_(nextHalt()) {
  if (reached() == target_) return;
  replayer_.emplace(timeline, unwatched(setup), Policy{.keepsPast = true});
  replayer_->moveTo(from_);
}

double Seek::fractionDone() const {
  return static_cast<double>(reached() - from_.board.generation) /
         static_cast<double>(std::max<Generation>(1, target_ - from_.board.generation));
}

std::optional<double> Seek::secondsLeft() const {
  constexpr double kSecondsToJudge = 1.5;
  if (secondsSpent_ < kSecondsToJudge || reached() == from_.board.generation) return std::nullopt;
  return secondsSpent_ * static_cast<double>(target_ - reached()) /
         static_cast<double>(reached() - from_.board.generation);
}

Generation Seek::nextHalt() const {
  const Generation left = target_ - reached();
  if (stride_) return left > *stride_ ? reached() + divideRoundingUp(left, 2) : target_;
  const auto& counted = timeline_.populations().samples();
  if (!counted.empty() && target_ <= counted.back().generation) return target_;
  // New ground is counted on the way. Equal powers of two let HashLife reuse its results.
  constexpr Generation kFewestCounts = 128;
  constexpr Generation kShortestLeg = 8;
  return reached() +
         std::min(left, std::bit_floor(std::max(
                            kShortestLeg, (target_ - from_.board.generation) / kFewestCounts)));
}

Checkpoint Seek::checkpoint() {
  if (!replayer_) return from_;
  const Board& board = replayer_->board();
  return {board, timeline_.log().latestAt(board.generation).number};
}

bool Seek::proceed(const Stop& stop) {
  while (replayer_ && reached() != target_) {
    const auto began = Clock::now();
    require(replayer_->advance(halt_ - reached(), stop));
    if (reached() == halt_ && reached() != target_) {
      if (stride_) timeline_.keep(checkpoint());
      timeline_.notePopulation({halt_, replayer_->totals().population});
      halt_ = nextHalt();
    }
    secondsSpent_ += secondsSince(began);
    if (stop.requested()) break;
  }
  return reached() == target_;
}

}  // namespace lifescope
