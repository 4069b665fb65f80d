#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/discovery.hpp"
#include "cli/terminal.hpp"
#include "lifescope/bench/report.hpp"
#include "lifescope/formats/files.hpp"

namespace lifescope::cli {
namespace {

/// `required` is whether having none is an error.
std::vector<opencl::Device> devicesFor(const BenchRequest& request,
                                       const opencl::Inventory& inventory, bool required) {
  std::vector<opencl::Device> devices;
  devices.reserve(request.devices.size());
  for (const std::string& wanted : request.devices) devices.push_back(inventory.find(wanted));
  if (devices.empty()) devices = inventory.ranked();
  if (devices.empty() && required) inventory.find("");  // throws, with what to install
  if (devices.empty()) std::ranges::for_each(inventory.problems, warn);
  return devices;
}

std::vector<EngineId> enginesFor(const BenchRequest& request) {
  Discovery discovery;
  std::vector<EngineId> engines;
  const auto add = [&](const EngineId& id) {
    if (std::ranges::count(engines, id) == 0) engines.push_back(id);
  };
  for (const std::string& name : request.engines) {
    const auto kind = engineNamed(name);
    if (kind != EngineKind::OpenCl) add({kind.value_or(EngineKind::Cpu)});
    if (kind && kind != EngineKind::OpenCl) continue;
    for (const opencl::Device& device :
         devicesFor(request, discovery.survey().inventory, kind.has_value()))
      add(EngineId::on(device));
  }
  return engines;
}

std::string comparisonWithCpu(const bench::LifeResult& result, const bench::Report& report) {
  if (!result.verified) return "WRONG CELLS";
  const auto cpu = std::ranges::find_if(report.results, [&](const bench::LifeResult& other) {
    return other.measured.engine.kind == EngineKind::Cpu &&
           other.measured.laws == result.measured.laws && other.verified;
  });
  if (cpu == report.results.end() || result.measured.engine.kind == EngineKind::Cpu)
    return "checked";
  return fmt::format("checked; {} CPU",
                     formatSpeedRatio(cpu->medianSeconds / result.medianSeconds));
}

}  // namespace

void execute(const BenchRequest& request) {
  const std::vector<EngineId> engines = enginesFor(request);
  std::size_t labelWidth = 0;
  for (const EngineId& engine : engines) labelWidth = std::max(labelWidth, engine.label().size());
  const auto printRow = [&](const auto&... cells) {
    if (!request.json)
      print(fmt::format("{1:<24}{2:<{0}}{3:>14}{4:>16}  {5}\n", labelWidth, cells...));
  };

  printRow("Grid", "Engine", "Generation", "Rate", "Cells");
  bench::Report report;
  for (const Grid& grid : request.grids) {
    for (const EngineId& engine : engines) {
      const bench::LifeCase wanted{engine, {request.rule, grid}, request.generations};
      try {
        report.results.push_back(bench::measure(wanted));
      } catch (const Error& error) {
        report.skipped.push_back({wanted, error.what()});
        warn(fmt::format("skipped {} on {}: {}", engine.label(), grid.description(), error.what()));
        continue;
      }
      const bench::LifeResult& result = report.results.back();
      printRow(grid.description(), engine.label(), formatSeconds(result.medianSeconds),
               formatCellRate(result.cellsPerSecond()), comparisonWithCpu(result, report));
    }
  }

  try {
    std::ranges::for_each(report.results, bench::remember);
  } catch (const Error& error) {
    warn(error.what());
  }
  if (request.json) print(report.toJson());
  if (!request.output.empty()) {
    try {
      formats::replaceFile(request.output,
                           [&](const formats::Sink& sink) { sink(report.toJson()); });
    } catch (const Error& error) {
      throw Error(fmt::format("{} was not saved: {}", request.output, error.what()));
    }
  }
  if (report.results.empty()) throw Error("nothing could be measured");
  if (!std::ranges::all_of(report.results, &bench::LifeResult::verified))
    throw Error("an engine gave wrong cells");
}

}  // namespace lifescope::cli
