#pragma once

#include <string>
#include <vector>

#include "lifescope/bench/life_benchmark.hpp"

namespace lifescope::bench {

struct Skipped {
  LifeCase wanted;
  std::string reason;
};

struct Report {
  static constexpr int kVersion = 1;

  std::vector<LifeResult> results;
  std::vector<Skipped> skipped;

  std::string toJson() const;
};

}  // namespace lifescope::bench
