#pragma once

#include <span>
#include "core/bench/report.hpp"

/// What a report's results say. Wrong ones count for nothing here.
namespace lifescope::bench {

/// One contender's Life results under one rule, from the smallest board up. Wrong ones are kept.
struct Series {
  Contender contender;
  std::vector<Result> results;
};

/// Each as Case::ruleWithoutSize() gives it.
std::vector<std::string> rulesIn(std::span<const Report> reports);
std::vector<Series> seriesIn(const Report& report, const std::string& rule);

/// How a device's series fares against the CPU engine's, on the sizes that both have.
struct Crossover {
  Contender contender;
  /// The smallest board from which the device wins on every one. Empty if it loses on the largest.
  std::optional<Result> from;
  Case largest;
  double ratio = 0;  ///< How many times as fast it is on the largest.

  /// "3× faster than", or within what timings of equals differ by, "about as fast as".
  std::string ratioText() const;
};

/// The fastest device first.
std::vector<Crossover> crossoversOf(const std::vector<Series>& series);
/// A sentence for each device.
std::vector<std::string> inWords(const Hardware& hardware,
                                 const std::vector<Crossover>& crossovers);

/// Each contender's best result at each workload and precision, or its wrong one if it has any.
/// Of Life, only those of the rule that step at full speed.
std::vector<Result> bestOf(const Report& report, const std::string& rule);
/// The order of a ranking: the fastest first, and the wrong ones last.
bool ranksBefore(const Result& a, const Result& b);

}  // namespace lifescope::bench
