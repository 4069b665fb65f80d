#include "core/bench/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>

namespace lifescope::bench {
namespace {

constexpr double kClearWin = 1.15;  // timings of equals differ by up to this

std::optional<Crossover> crossoverOf(const Series& device, const Series& cpu) {
  std::optional<Crossover> crossover;
  for (const Result& result : device.results | std::views::reverse) {
    const auto rival = std::ranges::find_if(cpu.results, [&](const Result& other) {
      return other.verified && other.measured.rule == result.measured.rule;
    });
    if (!result.verified || rival == cpu.results.end()) continue;
    const double ratio = rival->seconds.median / result.seconds.median;
    if (!crossover) crossover = {device.contender, std::nullopt, result.measured, ratio};
    if (ratio <= kClearWin) break;
    crossover->from = result;
  }
  return crossover;
}

std::string clauseFor(const Crossover& crossover) {
  if (crossover.from) return "wins from " + crossover.from->measured.sizeText();
  return crossover.ratio < 1 / kClearWin ? "trails" : "has no clear lead";
}

}  // namespace

std::string Crossover::ratioText() const {
  return std::max(ratio, 1 / ratio) <= kClearWin ? "about as fast as" : formatSpeedRatio(ratio);
}

std::vector<std::string> rulesIn(std::span<const Report> reports) {
  std::vector<std::string> rules;
  for (const Result& result :
       reports | std::views::transform(&Report::results) | std::views::join) {
    const std::string rule = result.measured.ruleWithoutSize();
    if (!rule.empty() && std::ranges::count(rules, rule) == 0) rules.push_back(rule);
  }
  return rules;
}

std::vector<Series> seriesIn(const Report& report, const std::string& rule) {
  std::vector<Series> all;
  for (const Result& result : report.results) {
    const Case& run = result.measured;
    if (run.workload != Workload::Life || run.ruleWithoutSize() != rule) continue;
    auto series = std::ranges::find(all, run.contender, &Series::contender);
    if (series == all.end()) series = all.insert(series, {run.contender, {}});
    series->results.push_back(result);
  }
  for (Series& series : all) std::ranges::stable_sort(series.results, {}, &Result::work);
  std::ranges::sort(all, {}, [](const Series& series) {
    const Contender& who = series.contender;
    return std::tuple(engineNamed(who.engine), who.deviceId, who.launching);
  });
  return all;
}

std::vector<Crossover> crossoversOf(const std::vector<Series>& series) {
  std::vector<Crossover> crossovers;
  const auto cpu = std::ranges::find(series, Contender::of({EngineKind::Cpu}), &Series::contender);
  for (const Series& each : series) {
    if (cpu == series.end() || each.contender.device.empty()) continue;
    if (const auto crossover = crossoverOf(each, *cpu)) crossovers.push_back(*crossover);
  }
  // A device's other crossovers stay just after its first.
  const auto leadOf = [all = crossovers](const Crossover& crossover) {
    return std::ranges::find(all, crossover.contender.deviceId,
                             [](const Crossover& each) { return each.contender.deviceId; })
        ->ratio;
  };
  std::ranges::stable_sort(crossovers, std::greater(), leadOf);
  return crossovers;
}

std::vector<std::string> inWords(const Hardware& hardware,
                                 const std::vector<Crossover>& crossovers) {
  std::vector<std::string> sentences;
  const Contender* last = nullptr;
  for (const Crossover& crossover : crossovers) {
    const Contender& who = crossover.contender;
    if (last != nullptr && last->deviceId == who.deviceId) {
      sentences.back() += fmt::format(
          " With {} it {}.",
          who.launching == Launching::WithReadBack ? "read-back" : "one generation a launch",
          clauseFor(crossover));
    } else {
      sentences.push_back(
          fmt::format("{}{} {}: at {} it is {} the CPU.", hardware.labelOf(crossover.largest),
                      who.launching == Launching::Batched ? "" : ",", clauseFor(crossover),
                      crossover.largest.sizeText(), crossover.ratioText()));
    }
    last = &who;
  }
  return sentences;
}

std::vector<Result> bestOf(const Report& report, const std::string& rule) {
  std::map<std::tuple<Workload, Precision, Contender>, Result> best;
  for (const Result& result : report.results) {
    const Case& run = result.measured;
    if (run.workload == Workload::Life &&
        (run.ruleWithoutSize() != rule || run.contender.launching != Launching::Batched ||
         engineNamed(run.contender.engine) == EngineKind::Reference))
      continue;
    Result& held =
        best.try_emplace({run.workload, run.precision, run.contender}, result).first->second;
    if (held.verified && (!result.verified || result.rate() > held.rate())) held = result;
  }
  std::vector<Result> results;
  std::ranges::copy(best | std::views::values, std::back_inserter(results));
  return results;
}

bool ranksBefore(const Result& a, const Result& b) {
  return a.verified != b.verified ? a.verified : a.verified && a.rate() > b.rate();
}

}  // namespace lifescope::bench
