#include "core/history/population_log.hpp"

#include <algorithm>
#include <bit>

namespace lifescope {

void PopulationLog::add(const Sample& sample) {
  const auto place = std::ranges::lower_bound(samples_, sample.generation, {}, &Sample::generation);
  if (place != samples_.end() && place->generation == sample.generation) {
    *place = sample;
    return;
  }
  samples_.insert(place, sample);
  if (samples_.size() > kMostSamples) thin();
}

std::vector<PopulationLog::Sample> PopulationLog::from(Generation generation) const {
  return {std::ranges::lower_bound(samples_, generation, {}, &Sample::generation), samples_.end()};
}

void PopulationLog::forgetFrom(Generation generation) {
  samples_.erase(std::ranges::lower_bound(samples_, generation, {}, &Sample::generation),
                 samples_.end());
}

void PopulationLog::forgetBefore(Generation generation) {
  samples_.erase(samples_.begin(),
                 std::ranges::lower_bound(samples_, generation, {}, &Sample::generation));
}

void PopulationLog::thin() {
  constexpr Generation kMostStretches = kMostSamples * 3 / 8;
  const Generation stretch = std::bit_ceil(
      (samples_.back().generation - samples_.front().generation) / kMostStretches + 1);
  std::vector kept{samples_.front()};
  for (auto from = samples_.begin() + 1; from != samples_.end() - 1;) {
    const auto to = std::find_if(from, samples_.end() - 1, [&](const Sample& sample) {
      return sample.generation / stretch != from->generation / stretch;
    });
    const auto [lowest, highest] = std::ranges::minmax_element(from, to, {}, &Sample::population);
    kept.push_back(*std::min(lowest, highest));
    if (lowest != highest) kept.push_back(*std::max(lowest, highest));
    from = to;
  }
  kept.push_back(samples_.back());
  samples_ = std::move(kept);
}

}  // namespace lifescope
