#include "core/lab/history.hpp"

#include <fmt/chrono.h>
#include <sstream>

#include "core/formats/json_document.hpp"
#include "core/lab/wording.hpp"
#include "core/system/local_time.hpp"

namespace lifescope::lab {
namespace {

using formats::amountIn;
using formats::Json;

constexpr formats::ReportKind kHistoryKind{"lab-history", 1};

Status statusNamed(const std::string& name) {
  for (int index = 0; index <= static_cast<int>(Status::TimedOut); ++index) {
    if (nameOf(static_cast<Status>(index)) == name) return static_cast<Status>(index);
  }
  throw Error("unknown status " + quotedExcerpt(name));
}

Version versionOf(const Json& json) {
  const auto sideIn = [&](const char* field) {
    return static_cast<Coord>(amountIn(json, field, 1, 1e9));
  };
  const auto timeIn = [&](const char* field) {
    return json.at(field) == 0 ? 0 : amountIn(json, field);
  };
  return {formats::textIn(json, "date"),
          json.at("source"),
          json.at("device"),
          statusNamed(json.at("status")),
          {sideIn("columns"), sideIn("rows")},
          timeIn("median_seconds"),
          {timeIn("plain_loop_seconds"), timeIn("cpu_seconds"), timeIn("built_in_seconds")}};
}

std::vector<std::string> linesOf(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

}  // namespace

Version Version::of(const Trial& trial, const Verdict& verdict) {
  const Timing timing = verdict.timings.empty() ? Timing{verdict.size} : verdict.timings.back();
  return {fmt::format("{:%F %R}", system::localTime()),
          trial.spec.sources.at(0).text,
          trial.device.facts().key(),
          verdict.status,
          timing.size,
          timing.kernel,
          timing.baseline};
}

void History::add(const Version& version) {
  constexpr std::size_t kMostVersions = 1000;
  constexpr std::size_t kMostBytes = 6 << 20;
  const auto conditions = [](const Version& each) {
    return std::tie(each.source, each.device, each.size);
  };
  if (!versions.empty() && conditions(versions.back()) == conditions(version)) versions.pop_back();
  versions.push_back(version);
  std::size_t bytes = 0;
  for (const Version& each : versions) bytes += each.source.size();
  for (; versions.size() > kMostVersions || (bytes > kMostBytes && versions.size() > 1);
       versions.erase(versions.begin()))
    bytes -= versions.front().source.size();
}

std::string History::toJson() const {
  Json json = kHistoryKind.blank();
  json["versions"] = Json::array();
  for (const auto& [date, source, device, status, size, seconds, baseline] : versions) {
    json["versions"].push_back({{"date", date},
                                {"device", device},
                                {"status", nameOf(status)},
                                {"columns", size.columns},
                                {"rows", size.rows},
                                {"median_seconds", seconds},
                                {"plain_loop_seconds", baseline.plainLoop},
                                {"cpu_seconds", baseline.cpu},
                                {"built_in_seconds", baseline.builtIn},
                                {"source", source}});
  }
  return formats::documentOf(json);
}

History History::fromFile(const std::filesystem::path& path) {
  return kHistoryKind.parseFile(path.string(), [](const Json& json) {
    History history;
    std::ranges::transform(formats::listIn(json, "versions"), std::back_inserter(history.versions),
                           versionOf);
    return history;
  });
}

std::vector<DiffLine> diffOf(const std::string& before, const std::string& after) {
  constexpr std::size_t kMostPairs = 25'000'000;  // beyond which all counts as changed
  const std::vector<std::string> old = linesOf(before);
  const std::vector<std::string> now = linesOf(after);
  // For each pair of places, the most lines that the two have in common from there on.
  std::vector<std::vector<std::uint16_t>> common;
  if (old.size() * now.size() <= kMostPairs)
    common.assign(old.size() + 1, std::vector<std::uint16_t>(now.size() + 1));
  for (std::size_t i = common.empty() ? 0 : old.size(); i-- > 0;) {
    for (std::size_t j = now.size(); j-- > 0;)
      common[i][j] = old[i] == now[j] ? common[i + 1][j + 1] + 1
                                      : std::max(common[i + 1][j], common[i][j + 1]);
  }
  std::vector<DiffLine> lines;
  for (std::size_t i = 0, j = 0; i < old.size() || j < now.size();) {
    if (i < old.size() && j < now.size() && old[i] == now[j]) {
      lines.push_back({' ', old[i++]});
      ++j;
    } else if (j == now.size() ||
               (i < old.size() && (common.empty() || common[i + 1][j] >= common[i][j + 1]))) {
      lines.push_back({'-', old[i++]});
    } else {
      lines.push_back({'+', now[j++]});
    }
  }
  return lines;
}

}  // namespace lifescope::lab
