#include "core/session/live_comparison.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace lifescope {

void PairedTimes::add(double seconds, double rivalSeconds) {
  constexpr std::size_t kMostPairs = 16;  // the board changes as it runs
  if (seconds <= 0 || rivalSeconds <= 0) return;
  logarithms_.push_back(std::log(rivalSeconds / seconds));
  if (logarithms_.size() > kMostPairs) logarithms_.pop_front();
}

SpeedRatio PairedTimes::ratio() const {
  constexpr std::size_t kFewestPairs = 4;
  constexpr double kLeastDifference = 1.1;
  constexpr double kAboutTheSame = 1.25;
  if (logarithms_.empty()) return {};
  const auto count = static_cast<double>(logarithms_.size());
  const double mean = std::reduce(logarithms_.begin(), logarithms_.end()) / count;
  SpeedRatio speed{.ratio = std::exp(mean)};
  if (logarithms_.size() < kFewestPairs) return speed;
  double squares = 0;
  for (const double each : logarithms_) squares += (each - mean) * (each - mean);
  // It is a little wider than promised, since it is looked at again after each pair.
  const double margin = quantile(boost::math::students_t(count - 1), 0.998) *
                        std::sqrt(squares / (count - 1) / count);
  speed.low = std::exp(mean - margin);
  speed.high = std::exp(mean + margin);
  if (speed.low > 1 / kAboutTheSame && speed.high < kAboutTheSame)
    speed.finding = SpeedRatio::Finding::AboutTheSame;
  if (speed.low > kLeastDifference || speed.high < 1 / kLeastDifference)
    speed.finding = SpeedRatio::Finding::Different;
  return speed;
}

void LiveComparison::add(const StepTiming& timing) {
  if (timing.source == StepTiming::Source::AtWork) return;
  const bool sound = timing.failure.empty() && !timing.mismatch;
  if (!timing.engine.device) {
    // The earlier pairs are of another board after a large edit, or a move back in time.
    if (cpu_ && (timing.generation < cpu_->generation ||
                 std::max(timing.tiles, cpu_->tiles) > 2 * std::min(timing.tiles, cpu_->tiles)))
      devices_.clear();
    cpu_ = sound ? std::optional(timing) : std::nullopt;
    return;
  }
  auto known =
      std::ranges::find(devices_, timing.engine, [](const auto& each) { return each.first; });
  if (known == devices_.end()) known = devices_.insert(known, {timing.engine, {}});
  if (!sound) {
    devices_.erase(known);
  } else if (timing.source == StepTiming::Source::Copy && cpu_ &&
             cpu_->generation == timing.generation) {
    known->second.add(timing.secondsPerGeneration, cpu_->secondsPerGeneration);
  }
}

std::optional<LiveComparison::Verdict> LiveComparison::verdict() const {
  constexpr Population kFewestTiles = 256;  // as in a full board of 1,024 square
  if (!cpu_ || devices_.empty()) return std::nullopt;
  const auto& [device, times] = *std::ranges::max_element(
      devices_, {}, [](const auto& each) { return each.second.ratio().ratio; });
  return Verdict{device, times.ratio(), cpu_->tiles < kFewestTiles};
}

}  // namespace lifescope
