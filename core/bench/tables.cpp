#include "core/bench/tables.hpp"

#include <fmt/format.h>

#include "core/formats/text_file.hpp"

namespace lifescope::bench {
namespace {

std::string number(double value) {
  return fmt::format("{:.6g}", value);
}

std::string csvLineOf(const Report& report, const Case& run, std::vector<std::string> figures,
                      const std::optional<Breakdown>& breakdown = {}) {
  const bool life = run.workload == Workload::Life;
  figures.insert(
      figures.begin(),
      {report.hardware.name(), report.date,
       std::string(kWorkloadNames.at(static_cast<std::size_t>(run.workload))), run.rule,
       life ? "" : std::string(kPrecisionNames.at(static_cast<std::size_t>(run.precision))),
       run.contender.engine, run.contender.device, run.contender.deviceId,
       life ? "" : run.contender.library(),
       run.contender.launching == Launching::WithReadBack ? "yes" : "no",
       std::to_string(run.size)});
  figures.emplace_back(run.contender.launching == Launching::Batched ? "no" : "yes");
  using opencl::TimeShares;
  for (const auto part :
       {&TimeShares::launch, &TimeShares::kernel, &TimeShares::transfer, &TimeShares::total})
    figures.push_back(breakdown ? number(breakdown->seconds.*part) : "");
  return formats::csvLine(figures);
}

std::string unitOf(Workload workload) {
  if (workload == Workload::Life) return "cells/s";
  if (workload == Workload::Latency) return "calls/s";
  return workload == Workload::Gemm ? "FLOP/s" : "bytes/s";
}

}  // namespace

Row rowOf(const Hardware& hardware, const Result& result) {
  constexpr double kNoBuild = 0.05;  // less than this is only noise
  const Case& run = result.measured;
  const auto& [median, fastest, slowest] = result.seconds;
  return {
      run.title(),
      run.sizeText(),
      hardware.labelOf(run),
      formatSeconds(median),
      fmt::format("-{:.0f}% +{:.0f}%", 100 - 100 * fastest / median, 100 * slowest / median - 100),
      result.verified && run.workload != Workload::Latency ? result.rateText() : "",
      result.buildSeconds < kNoBuild ? "" : formatSeconds(result.buildSeconds),
      result.verified ? "checked" : "WRONG RESULT"};
}

Row rowOf(const Hardware& hardware, const Skipped& skipped) {
  const Case& run = skipped.wanted;
  Row row{run.title(), run.sizeText(), hardware.labelOf(run)};
  row.back() = "skipped: " + skipped.reason;
  return row;
}

std::string csvOf(std::span<const Report> reports) {
  std::string text(formats::kByteOrderMark);
  text += formats::csvLine({"machine",
                            "date",
                            "workload",
                            "rule",
                            "precision",
                            "engine",
                            "device",
                            "device_id",
                            "library",
                            "read_back",
                            "size",
                            "median_seconds",
                            "min_seconds",
                            "max_seconds",
                            "build_seconds",
                            "rate",
                            "rate_unit",
                            "check",
                            "launch_per_generation",
                            "launch_seconds",
                            "kernel_seconds",
                            "transfer_seconds",
                            "total_seconds"});
  for (const Report& report : reports) {
    for (const Result& result : report.results) {
      text += csvLineOf(report, result.measured,
                        {number(result.seconds.median), number(result.seconds.fastest),
                         number(result.seconds.slowest), number(result.buildSeconds),
                         result.verified ? number(result.rate()) : "",
                         unitOf(result.measured.workload), rowOf(report.hardware, result).back()},
                        result.breakdown);
    }
    for (const Skipped& skipped : report.skipped)
      text += csvLineOf(report, skipped.wanted,
                        {"", "", "", "", "", "", rowOf(report.hardware, skipped).back()});
  }
  return text;
}

}  // namespace lifescope::bench
