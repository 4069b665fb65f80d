#include <algorithm>

#include "core/devices/measures_json.hpp"
#include "core/devices/property_table.hpp"
#include "core/formats/json_document.hpp"

namespace lifescope::devices {
namespace {

using formats::amountIn;
using formats::Json;
using formats::listIn;
using formats::textIn;

constexpr formats::ReportKind kKind{"devices", Report::kVersion};
constexpr std::array<std::string_view, 5> kOutcomes{"not run", "passed", "failed", "crashed",
                                                    "timed out"};

struct ToJson {
  Json operator()(const Failed& /*failed*/) const { return nullptr; }
  Json operator()(const auto& value) const { return value; }
};

void putAnswers(Json& owner, const Answers& answers) {
  Json properties = Json::object();
  Json errors = Json::object();
  for (const auto& [symbol, answer] : answers) {
    properties[symbol] = std::visit(ToJson(), answer);
    if (const auto* failed = std::get_if<Failed>(&answer)) errors[symbol] = failed->code;
  }
  owner["properties"] = properties;
  owner["errors"] = errors;
}

Json jsonOf(const DeviceReport& device) {
  Json json{{"id", device.id},
            {"name", device.name},
            {"self_test",
             {{"status", kOutcomes.at(static_cast<std::size_t>(device.selfTest.outcome))},
              {"detail", device.selfTest.detail}}},
            {"largest_board", device.largestBoard},
            {"life_speed", devices::jsonOf(device.speed)}};
  if (device.ceilings) json["ceilings"] = devices::jsonOf(device.ceilings);
  for (const auto& [work, build, fault] : device.proofs) {
    const auto text = [](const std::string& value) { return value.empty() ? Json() : Json(value); };
    json["proofs"].push_back({{"work", work}, {"build", text(build)}, {"fault", text(fault)}});
  }
  putAnswers(json, device.answers);
  return json;
}

Answer answerOf(const Json& value) {
  if (value.is_boolean()) return value.get<bool>();
  if (value.is_number_unsigned()) return value.get<std::uint64_t>();
  if (value.is_string()) return printable(value.get<std::string>());
  if (!value.is_array()) return printable(value.dump());
  if (!value.empty() && std::ranges::all_of(value, &Json::is_number_unsigned))
    return value.get<Numbers>();
  Texts items;
  for (const Json& item : value)
    items.push_back(printable(item.is_string() ? item.get<std::string>() : item.dump()));
  return items;
}

Answers answersOf(const Json& owner) {
  const Json properties = owner.value("properties", Json::object());
  const Json errors = owner.value("errors", Json::object());
  Answers answers;
  for (const auto& [symbol, value] : properties.items()) {
    answers[printable(symbol)] =
        value.is_null() ? Failed{textIn(errors, symbol.c_str())} : answerOf(value);
  }
  return answers;
}

DeviceReport deviceOf(const Json& json) {
  DeviceReport device{textIn(json, "id"), printable(json.at("name").get<std::string>()),
                      answersOf(json)};
  const Json test = json.value("self_test", Json::object());
  const auto* outcome = std::ranges::find(kOutcomes, textIn(test, "status"));
  if (outcome != kOutcomes.end())
    device.selfTest = {static_cast<SelfTest::Outcome>(outcome - kOutcomes.begin()),
                       textIn(test, "detail")};
  if (json.contains("largest_board"))
    device.largestBoard = static_cast<std::int64_t>(amountIn(json, "largest_board", 0));
  device.speed = speedIn(json);
  device.ceilings = ceilingsIn(json);
  for (const Json& proof : json.value("proofs", Json::array()))
    device.proofs.push_back(
        {textIn(proof, "work"), textIn(proof, "build"), textIn(proof, "fault")});
  return device;
}

Report reportOf(const Json& json) {
  Report report;
  for (const Json& entry : listIn(json, "platforms")) {
    PlatformReport platform{textIn(entry, "name"), textIn(entry, "version"), answersOf(entry)};
    for (const Json& device : listIn(entry, "devices"))
      platform.devices.push_back(deviceOf(device));
    report.platforms.push_back(platform);
  }
  for (const Json& problem : listIn(json, "problems"))
    report.problems.push_back(printable(problem.get<std::string>()));
  return report;
}

}  // namespace

Report Report::anonymous() const {
  Report result = *this;
  for (PlatformReport& platform : result.platforms) {
    for (DeviceReport& device : platform.devices) {
      for (const Property& property : deviceProperties()) {
        if (property.identifiesMachine) device.answers.erase(std::string(property.symbol));
      }
    }
  }
  return result;
}

std::string Report::toJson() const {
  Json list = Json::array();
  for (const PlatformReport& platform : platforms) {
    Json entry{{"name", platform.name}, {"version", platform.version}};
    putAnswers(entry, platform.answers);
    entry["devices"] = Json::array();
    for (const DeviceReport& device : platform.devices) entry["devices"].push_back(jsonOf(device));
    list.push_back(entry);
  }
  Json json = kKind.blank();
  json.update({{"platforms", list}, {"problems", problems}});
  return formats::documentOf(json);
}

Report Report::fromJson(std::string_view text) {
  return kKind.parse(text, reportOf);
}

Report Report::fromFile(const std::string& path) {
  return kKind.parseFile(path, reportOf);
}

}  // namespace lifescope::devices
