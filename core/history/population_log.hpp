#pragma once

#include <vector>

#include "core/life/numbers.hpp"

namespace lifescope {

/// Populations that were counted, in order of generation. It stays small however long the run is,
/// by keeping only the lowest and the highest of each stretch.
class PopulationLog {
 public:
  static constexpr std::size_t kMostSamples = 2048;

  struct Sample {
    Generation generation = 0;
    Population population = 0;

    friend bool operator==(const Sample&, const Sample&) = default;
  };

  const std::vector<Sample>& samples() const { return samples_; }
  std::vector<Sample> from(Generation generation) const;
  void add(const Sample& sample);
  void forgetFrom(Generation generation);
  void forgetBefore(Generation generation);

 private:
  void thin();

  std::vector<Sample> samples_;
};

}  // namespace lifescope
