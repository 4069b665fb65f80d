#include "core/bench/report.hpp"
#include "core/formats/json_document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/devices/measures_json.hpp"

namespace lifescope::bench {
namespace {

using formats::amountIn;
using formats::Json;
using formats::listIn;

constexpr formats::ReportKind kKind{"bench", Report::kVersion};

/// Labels are laid out many times over, so a report cannot make them endless.
std::string textIn(const Json& owner, const char* field) {
  constexpr std::size_t kLongestText = 4096;
  std::string text = formats::textIn(owner, field);
  if (text.size() > kLongestText)
    throw Error(
        fmt::format("its {} is longer than {}", field, formatCountOf(kLongestText, "byte")));
  return text;
}

Json orNull(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

template <typename Enum>
Enum choiceIn(const Json& owner, const char* field, const auto& names) {
  const std::string name = textIn(owner, field);
  const auto* found = std::ranges::find(names, name);
  if (found == names.end()) throw Error(fmt::format("unknown {} {}", field, quotedExcerpt(name)));
  return static_cast<Enum>(found - names.begin());
}

Json jsonOf(const Case& run) {
  Json json{{"workload", kWorkloadNames.at(static_cast<std::size_t>(run.workload))},
            {"engine", run.contender.engine},
            {"device", orNull(run.contender.device)},
            {"device_id", orNull(run.contender.deviceId)},
            {"size", run.size}};
  if (run.workload == Workload::Life) {
    json["rule"] = run.rule;
    json["read_back"] = run.contender.launching == Launching::WithReadBack;
    json["launch_per_generation"] = run.contender.launching != Launching::Batched;
  } else {
    json["library"] = run.contender.library();
    json["precision"] = kPrecisionNames.at(static_cast<std::size_t>(run.precision));
  }
  return json;
}

Json jsonOf(const Breakdown& breakdown) {
  return {{"launch_seconds", breakdown.seconds.launch},
          {"kernel_seconds", breakdown.seconds.kernel},
          {"transfer_seconds", breakdown.seconds.transfer},
          {"total_seconds", breakdown.seconds.total},
          {"generations", breakdown.generations},
          {"gates_per_cell", breakdown.gatesPerCell},
          {"bytes_per_cell", breakdown.bytesPerCell}};
}

std::optional<Breakdown> breakdownIn(const Json& result) {
  const Json json = result.value("breakdown", Json());
  if (json.is_null()) return std::nullopt;
  return Breakdown{{amountIn(json, "launch_seconds", 0), amountIn(json, "kernel_seconds", 0),
                    amountIn(json, "transfer_seconds", 0), amountIn(json, "total_seconds")},
                   static_cast<Generation>(amountIn(json, "generations", 1)),
                   amountIn(json, "gates_per_cell", 0),
                   amountIn(json, "bytes_per_cell", 0)};
}

Json jsonOf(const Result& result) {
  Json json = jsonOf(result.measured);
  json["median_seconds"] = result.seconds.median;
  json["min_seconds"] = result.seconds.fastest;
  json["max_seconds"] = result.seconds.slowest;
  json["build_seconds"] = result.buildSeconds;
  json["work"] = result.work;
  if (result.measured.workload == Workload::Life) {
    json["generations"] = result.generations;
    json["cells_per_second"] = result.rate();
  }
  json["verified"] = result.verified;
  if (result.breakdown) json["breakdown"] = jsonOf(*result.breakdown);
  return json;
}

Case caseOf(const Json& json) {
  Case run{choiceIn<Workload>(json, "workload", kWorkloadNames),
           {textIn(json, "engine"), textIn(json, "device"), textIn(json, "device_id")},
           static_cast<std::int64_t>(amountIn(json, "size", 1))};
  if (run.workload == Workload::Life) {
    run.rule = textIn(json, "rule");
    if (json.value("launch_per_generation", false))
      run.contender.launching = Launching::EachGeneration;
    if (json.value("read_back", false)) run.contender.launching = Launching::WithReadBack;
  } else {
    run.precision = choiceIn<Precision>(json, "precision", kPrecisionNames);
  }
  return run;
}

Result resultOf(const Json& json) {
  const Case run = caseOf(json);
  const bool stepped = run.workload == Workload::Life && json.contains("generations");
  return {run,
          {amountIn(json, "median_seconds"), amountIn(json, "min_seconds"),
           amountIn(json, "max_seconds")},
          amountIn(json, "work", 1),
          amountIn(json, "build_seconds", 0),
          stepped ? static_cast<Generation>(amountIn(json, "generations", 0)) : 0,
          json.at("verified"),
          breakdownIn(json)};
}

Json jsonOf(const Hardware& hardware) {
  const system::Host& host = hardware.host;
  Json json{{"processor", host.processor},
            {"threads", host.threads},
            {"memory_bytes", host.memoryBytes},
            {"system", host.system},
            {"devices", Json::array()}};
  for (const Hardware::Device& device : hardware.devices) {
    json["devices"].push_back({{"id", device.id},
                               {"name", device.name},
                               {"type", device.type},
                               {"driver", device.driver},
                               {"platform", device.platform},
                               {"compute_units", device.computeUnits},
                               {"memory_bytes", device.memoryBytes},
                               {"ceilings", devices::jsonOf(device.ceilings)}});
  }
  return json;
}

Hardware hardwareOf(const Json& json) {
  const auto memoryIn = [](const Json& owner) {
    return static_cast<std::uint64_t>(amountIn(owner, "memory_bytes", 0));
  };
  const auto countIn = [](const Json& owner, const char* field) {
    return static_cast<unsigned>(amountIn(owner, field, 0, 1e9));
  };
  Hardware hardware{
      {textIn(json, "processor"), countIn(json, "threads"), memoryIn(json), textIn(json, "system")},
      {}};
  for (const Json& device : listIn(json, "devices")) {
    hardware.devices.push_back({textIn(device, "id"), textIn(device, "name"),
                                textIn(device, "type"), textIn(device, "driver"),
                                textIn(device, "platform"), countIn(device, "compute_units"),
                                memoryIn(device), devices::ceilingsIn(device)});
  }
  return hardware;
}

Report reportOf(const Json& json) {
  constexpr std::size_t kMostEntries = 2000;
  constexpr std::size_t kMostContenders = 64;
  if (listIn(json, "results").size() + listIn(json, "skipped").size() > kMostEntries)
    throw Error("it has more than the limit of " + formatCountOf(kMostEntries, "result"));
  Report report{
      textIn(json, "program"), textIn(json, "date"), hardwareOf(json.at("hardware")), {}, {}};
  for (const Json& entry : json.at("results")) report.results.push_back(resultOf(entry));
  std::set<Contender> contenders;
  for (const Result& result : report.results) contenders.insert(result.measured.contender);
  if (contenders.size() > kMostContenders)
    throw Error("it has more than the limit of " + formatCountOf(kMostContenders, "contender"));
  for (const Json& entry : json.at("skipped"))
    report.skipped.push_back({caseOf(entry), textIn(entry, "reason")});
  return report;
}

}  // namespace

std::string Report::toJson() const {
  Json json = kKind.blank();
  json.update({{"program", program},
               {"date", date},
               {"hardware", jsonOf(hardware)},
               {"results", Json::array()},
               {"skipped", Json::array()}});
  for (const Result& result : results) json["results"].push_back(jsonOf(result));
  for (const Skipped& each : skipped)
    json["skipped"].emplace_back(jsonOf(each.wanted))["reason"] = each.reason;
  return formats::documentOf(json);
}

Report Report::fromJson(std::string_view text) {
  return kKind.parse(text, reportOf);
}

Report Report::fromFile(const std::string& path) {
  return kKind.parseFile(path, reportOf);
}

}  // namespace lifescope::bench
