#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands.hpp"
#include "app/cli/discovery.hpp"
#include "app/cli/terminal.hpp"
#include "core/bench/explanation.hpp"
#include "core/bench/tables.hpp"
#include "core/devices/rows.hpp"
#include "core/formats/text_file.hpp"
#include "core/text/text.hpp"

#include <fmt/ranges.h>

namespace lifescope::cli {
namespace {

/// `required` is whether having none is an error.
std::vector<drivers::Device> devicesFor(const BenchRequest& request,
                                        const drivers::Inventory& inventory, bool required) {
  std::vector<drivers::Device> devices;
  devices.reserve(request.devices.size());
  for (const std::string& wanted : request.devices) devices.push_back(inventory.find(wanted));
  if (devices.empty()) devices = inventory.usable;
  if (devices.empty() && required) inventory.find("");  // throws, with what to install
  if (devices.empty()) std::ranges::for_each(inventory.problems, warn);
  return devices;
}

bench::Plan planFor(const BenchRequest& request, Discovery& discovery) {
  bench::Plan plan = request.plan;
  const auto add = [&](const EngineId& id) {
    if (std::ranges::count(plan.engines, id) == 0) plan.engines.push_back(id);
  };
  for (const std::string& name : request.engines) {
    const bool all = name == "auto";
    const auto kind = engineNamed(name);
    plan.withCuda |= name == bench::Contender::kCuda || (all && request.devices.empty());
    if (all && plan.sweepSeconds) add({EngineKind::Reference});
    if (all) add({EngineKind::Cpu});
    if (kind && kind != EngineKind::OpenCl) add({*kind});
    if (!all && kind != EngineKind::OpenCl) continue;
    for (const drivers::Device& device : devicesFor(request, discovery.inventory(), !all))
      add(EngineId::on(device));
  }
  return plan;
}

/// Prints rows as they come, so the columns are as wide as any of them can be.
class Table {
 public:
  Table(const bench::Plan& plan, const bench::Hardware& hardware) {
    const std::size_t ending =
        std::string_view(plan.sweepSeconds ? ", one generation a launch" : ", OpenBLAS").size();
    for (const EngineId& engine : plan.engines) {
      const std::size_t name = hardware.labelOf({{}, bench::Contender::of(engine)}).size();
      nameWidth_ = std::max(nameWidth_, name + ending);
    }
    for (const Grid& grid : plan.grids)
      sizeWidth_ =
          std::max(sizeWidth_, bench::LifeCase{{}, {{}, grid}}.described().sizeText().size());
    workWidth_ = std::max(workWidth_, plan.laws.rule.text().size() + 8);
  }

  void add(const auto& row) const {
    print(fmt::format("{2:<{0}} {3:>{10}}  {4:<{1}} {5:>9} {6:>11} {7:>14} {8:>8}  {9}\n",
                      workWidth_, nameWidth_, row[0], row[1], row[2], row[3], row[4], row[5],
                      row[6], row[7], sizeWidth_));
  }

 private:
  std::size_t workWidth_ = 20;
  std::size_t sizeWidth_ = 10;
  std::size_t nameWidth_ = 16;
};

void save(const bench::Report& report, const std::string& path) {
  if (path.empty()) return;
  const bool csv = lowercased(path).ends_with(".csv");
  formats::writeBytes(path, csv ? bench::csvOf({&report, 1}) : report.toJson());
}

void printExplanation(const bench::Hardware& hardware, const bench::Explanation& explanation) {
  constexpr const char* kRow = "{:>10} {:>16} {:>16} {:>16} {:>10}\n";
  print(fmt::format("\nA generation on {}:\n", hardware.labelOf({{}, explanation.contender})));
  print(fmt::format(kRow, "Size", "Launch", "Kernel", "Transfer", "Whole"));
  for (const bench::Result& result : explanation.results) {
    const opencl::TimeShares seconds = result.breakdown.value_or(bench::Breakdown{}).seconds;
    const auto part = [&](double time) {
      return fmt::format("{} {:3.0f}%", formatSeconds(time), 100 * time / seconds.sum());
    };
    print(fmt::format(kRow, result.measured.sizeText(), part(seconds.launch), part(seconds.kernel),
                      part(seconds.transfer), formatSeconds(seconds.total)));
  }
  print(explanation.sentence + "\n");
  if (!explanation.limit.empty()) print(explanation.limit + "\n");
}

void printConclusions(const bench::Report& report, bool explained) {
  const bench::Hardware& hardware = report.hardware;
  for (const bench::Hardware::Device& device : hardware.devices) {
    if (explained && device.ceilings)
      print(fmt::format("\nThe ceilings of {}: {}.\n",
                        hardware.nameOf({"opencl", device.name, device.id}),
                        fmt::join(devices::inWords(*device.ceilings), ", ")));
  }
  for (const std::string& rule : bench::rulesIn({&report, 1})) {
    for (const bench::Explanation& each : bench::explanationsIn(report, rule))
      printExplanation(hardware, each);
    for (const std::string& sentence :
         bench::inWords(hardware, bench::crossoversOf(bench::seriesIn(report, rule))))
      print("\n" + sentence + "\n");
  }
}

}  // namespace

void execute(const BenchRequest& request) {
  Discovery discovery;
  const bench::Plan plan = planFor(request, discovery);
  if (plan.explain &&
      std::ranges::none_of(plan.engines, [](const EngineId& id) { return id.device.has_value(); }))
    warn("--explain is for OpenCL devices, and none is being timed");
  bench::Report soFar = bench::Report::begin(plan.engines);
  const Table table(plan, soFar.hardware);
  if (!request.json) table.add(bench::kHeadings);
  bench::Observer observer;
  observer.started = [](const bench::Case& run) {
    showPassing(run.activity() + (run.mayBuildLong() ? "; a first build can take a minute" : ""));
  };
  observer.measured = [&](const bench::Result& result) {
    showPassing("");
    if (!request.json) table.add(bench::rowOf(soFar.hardware, result));
    // Saving as it goes finds a bad path at once, and leaves the results if the run is interrupted.
    soFar.add(result);
    std::error_code unknown;
    if (!std::filesystem::is_other(request.output, unknown)) save(soFar, request.output);
  };
  observer.skipped = [&](const bench::Skipped& skipped) {
    soFar.add(skipped);
    const bench::Row row = bench::rowOf(soFar.hardware, skipped);
    showPassing("");
    warn(fmt::format("skipped {} at {} on {}: {}", row[0], row[1], row[2], skipped.reason));
  };
  observer.described = [&](const bench::Hardware& hardware) { soFar.hardware = hardware; };
  observer.warned = [](const std::string& warning) {
    showPassing("");
    warn(warning);
  };
  const bench::Report report = plan.run({}, observer);
  request.json ? print(report.toJson()) : printConclusions(report, plan.explain);
  save(report, request.output);
  if (report.results.empty() && report.skipped.empty()) {
    throw Error(
        "none of those engines has those workloads. BLAS needs cpu, opencl or cuda; transfers and "
        "latency need a device; and cuda needs a GPU and a build with LIFESCOPE_CUBLAS");
  }
  if (report.results.empty()) throw Error("nothing could be measured");
  if (!std::ranges::all_of(report.results, &bench::Result::verified))
    throw Error("an engine gave a wrong result");
  if (std::ranges::any_of(report.skipped, &bench::Skipped::driverWasLost))
    throw Error("a driver crashed or hung");
}

}  // namespace lifescope::cli
