#include "lifescope/bench/report.hpp"

#include <nlohmann/json.hpp>

namespace lifescope::bench {
namespace {

using Json = nlohmann::ordered_json;

Json jsonOf(const LifeCase& run) {
  return {{"workload", "life"},
          {"engine", run.engine.name()},
          {"device", run.engine.device ? Json(run.engine.device->facts().name) : Json()},
          {"size", run.laws.grid.area().width()},
          {"rule", run.laws.text()}};
}

}  // namespace

std::string Report::toJson() const {
  Json json{{"format", "lifescope-bench"},
            {"version", kVersion},
            {"results", Json::array()},
            {"skipped", Json::array()}};
  for (const LifeResult& result : results) {
    Json& entry = json["results"].emplace_back(jsonOf(result.measured));
    entry["generations"] = result.measured.generations;
    entry["median_seconds"] = result.medianSeconds;
    entry["min_seconds"] = result.fastestSeconds;
    entry["max_seconds"] = result.slowestSeconds;
    entry["cells_per_second"] = result.cellsPerSecond();
    entry["verified"] = result.verified;
  }
  for (const auto& [wanted, reason] : skipped)
    json["skipped"].emplace_back(jsonOf(wanted))["reason"] = reason;
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace lifescope::bench
