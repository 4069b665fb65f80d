#include "core/bench/explanation.hpp"

#include <fmt/format.h>
#include <algorithm>

namespace lifescope::bench {
namespace {

std::string largestShareOf(const Result& result) {
  const opencl::TimeShares seconds = result.breakdown.value_or(Breakdown{}).seconds;
  const auto [part, name] =
      std::max({std::pair<double, std::string_view>(seconds.launch, "the cost of launching"),
                {seconds.kernel, "the kernel's own work"},
                {seconds.transfer, "copying the cells to the host"}});
  return fmt::format("At {}, {:.0f}% of the time is {}", result.measured.sizeText(),
                     100 * part / seconds.sum(), name);
}

/// The board that wants explaining is the largest on which the device does not win, or with none
/// the largest.
std::string sentenceFor(const std::vector<Result>& results, const std::string& name,
                        const std::optional<Crossover>& crossover) {
  if (!crossover) return largestShareOf(results.back()) + ".";
  if (!crossover->from)
    return fmt::format(
        "{}; {} is {} the CPU {}.", largestShareOf(results.back()), name, crossover->ratioText(),
        crossover->largest == results.back().measured ? "there"
                                                      : "at " + crossover->largest.sizeText());
  const auto firstWin = std::ranges::lower_bound(results, crossover->from->work, {}, &Result::work);
  return fmt::format("{}; {} wins from {}.",
                     largestShareOf(firstWin == results.begin() ? results.back() : firstWin[-1]),
                     name, crossover->from->measured.sizeText());
}

std::string limitFor(const Result& largest, const std::optional<opencl::Ceilings>& ceilings) {
  const std::optional<RooflinePoint> point = RooflinePoint::of(largest);
  if (!point || !ceilings) return {};
  const double roof = roofAt(*ceilings, point->gatesPerByte);
  const bool byMemory = roof < ceilings->gatesPerSecond;
  const double share = point->gatesPerSecond / roof;
  return fmt::format("At {} the kernel does {:.0f}% of what the device's {} allows{}.",
                     largest.measured.sizeText(), 100 * share, byMemory ? "memory" : "logic",
                     byMemory && share > 1 ? ", as the board fits a cache" : "");
}

}  // namespace

std::optional<RooflinePoint> RooflinePoint::of(const Result& result) {
  const std::optional<Breakdown>& parts = result.breakdown;
  constexpr double kNothing = 1e-15;
  if (!parts ||
      std::min({parts->gatesPerCell, parts->bytesPerCell, parts->seconds.kernel}) < kNothing)
    return std::nullopt;
  return RooflinePoint{parts->gatesPerCell / parts->bytesPerCell,
                       parts->gatesPerCell * result.work / parts->seconds.kernel};
}

double roofAt(const opencl::Ceilings& ceilings, double gatesPerByte) {
  return std::min(ceilings.gatesPerSecond, gatesPerByte * ceilings.bytesPerSecond);
}

std::vector<Explanation> explanationsIn(const Report& report, const std::string& rule) {
  const std::vector<Series> all = seriesIn(report, rule);
  const std::vector<Crossover> crossovers = crossoversOf(all);
  std::vector<Explanation> explanations;
  for (auto [who, results] : all) {
    std::erase_if(results, [](const Result& result) {
      return !result.verified || !result.breakdown || result.breakdown->seconds.sum() == 0;
    });
    if (results.empty()) continue;
    const auto crossover = std::ranges::find(crossovers, who, &Crossover::contender);
    const std::optional<opencl::Ceilings> ceilings = report.hardware.ceilingsOf(who);
    explanations.push_back(
        {who, results, ceilings,
         sentenceFor(results,
                     who.launching == Launching::Batched
                         ? report.hardware.nameOf(who)
                         : "launched so, " + report.hardware.nameOf(who),
                     crossover != crossovers.end() ? std::optional(*crossover) : std::nullopt),
         limitFor(results.back(), ceilings)});
  }
  return explanations;
}

}  // namespace lifescope::bench
