#include "core/bench/report.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "core/opencl/short_name.hpp"
#include "core/text/text.hpp"

#include "core/devices/records.hpp"
#include "core/system/local_time.hpp"

namespace lifescope::bench {

Contender Contender::of(const EngineId& id) {
  if (!id.device) return {std::string(id.name())};
  return {std::string(id.name()), id.device->facts().name, id.device->id()};
}

std::string Contender::library() const {
  if (engine == kCuda) return "cuBLAS";
  return device.empty() ? "OpenBLAS" : "CLBlast";
}

std::string Case::ruleWithoutSize() const {
  const std::size_t colon = rule.find(':');
  if (colon == std::string::npos) return rule;
  return rule.substr(0, rule.compare(colon, 2, ":T") == 0 ? colon : colon + 2);
}

std::string Case::title() const {
  if (workload == Workload::Life) return "Life, " + ruleWithoutSize();
  const std::string_view name = kWorkloadNames.at(static_cast<std::size_t>(workload));
  if (workload != Workload::Gemm) return std::string(name);
  return fmt::format("{}, {}", name, kPrecisionNames.at(static_cast<std::size_t>(precision)));
}

std::string Case::sizeText() const {
  using enum Workload;
  if (workload == Upload || workload == Download) return formatBytes(size);
  const std::size_t comma = rule.rfind(',');
  if (workload == Life && comma != std::string::npos && comma > rule.find(':')) {
    std::string_view rest = std::string_view(rule).substr(comma + 1);
    const Coord height = takeInteger<Coord>(rest).value_or(size);
    if (height != size) return formatSigned(size) + " × " + formatSigned(height);
  }
  return formatSigned(size) + (workload == Axpy || workload == Latency ? "" : "²");
}

std::string Result::rateText() const {
  if (measured.workload == Workload::Latency) return formatSeconds(seconds.median);
  if (measured.workload == Workload::Life) return formatCellRate(rate());
  return formatRate(rate(), measured.workload == Workload::Gemm ? "FLOP" : "B");
}

std::string Hardware::name() const {
  const auto gpu = std::ranges::find(devices, "GPU", &Device::type);
  return gpu != devices.end() ? gpu->name : host.processor;
}

std::string Hardware::nameOf(const Contender& who) const {
  if (who.device.empty()) {
    const auto kind = engineNamed(who.engine);
    if (kind == EngineKind::Reference) return "Plain CPU loop";
    return kind ? EngineId{*kind}.label() : who.engine;
  }
  std::vector<std::string> names;
  std::ranges::transform(devices, std::back_inserter(names), &Device::name);
  return opencl::shortNameAmong(names, who.device, who.deviceId);
}

std::string Hardware::labelOf(const Case& run) const {
  const Contender& who = run.contender;
  if (run.workload != Workload::Life) return nameOf(who) + ", " + who.library();
  if (who.launching == Launching::Batched) return nameOf(who);
  return fmt::format("{}, {}", nameOf(who),
                     kLaunchingNames.at(static_cast<std::size_t>(who.launching)));
}

std::optional<opencl::Ceilings> Hardware::ceilingsOf(const Contender& who) const {
  const auto device = std::ranges::find(devices, who.deviceId, &Device::id);
  return device != devices.end() ? device->ceilings : std::nullopt;
}

Report Report::begin(const std::vector<EngineId>& engines) {
  Report report{"Lifescope " LIFESCOPE_VERSION,
                fmt::format("{:%F}", system::localTime()),
                {system::Host::current(), {}},
                {},
                {}};
  for (const EngineId& engine : engines) {
    if (!engine.device) continue;
    const opencl::DeviceFacts& facts = engine.device->facts();
    report.hardware.devices.push_back({engine.device->id(), facts.name, facts.typeName(),
                                       facts.driverVersion, facts.platformVersion,
                                       facts.computeUnits, facts.memoryBytes,
                                       devices::Records().of(facts).ceilings});
  }
  return report;
}

void Report::add(const Result& result) {
  std::erase_if(skipped, [&](const Skipped& old) { return old.wanted == result.measured; });
  std::erase_if(results, [&](const Result& old) { return old.measured == result.measured; });
  results.push_back(result);
}

void Report::add(const Skipped& skip) {
  std::erase_if(skipped, [&](const Skipped& old) { return old.wanted == skip.wanted; });
  if (std::ranges::count(results, skip.wanted, &Result::measured) == 0) skipped.push_back(skip);
}

}  // namespace lifescope::bench
