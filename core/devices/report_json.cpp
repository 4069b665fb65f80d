#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lifescope/devices/property_table.hpp"
#include "lifescope/formats/text_file.hpp"
#include "lifescope/life/error.hpp"
#include "lifescope/life/text.hpp"

namespace lifescope::devices {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* kFormat = "lifescope-devices";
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
            {"life_speed", nullptr}};
  if (device.speed)
    json["life_speed"] = {{"cells_per_second", device.speed->cellsPerSecond},
                          {"size", device.speed->side}};
  putAnswers(json, device.answers);
  return json;
}

std::string textOf(const Json& owner, const char* field) {
  return printable(owner.value(field, ""));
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
        value.is_null() ? Failed{textOf(errors, symbol.c_str())} : answerOf(value);
  }
  return answers;
}

DeviceReport deviceOf(const Json& json) {
  DeviceReport device{textOf(json, "id"), printable(json.at("name").get<std::string>()),
                      answersOf(json)};
  const Json test = json.value("self_test", Json::object());
  const auto* outcome = std::ranges::find(kOutcomes, textOf(test, "status"));
  if (outcome != kOutcomes.end())
    device.selfTest = {static_cast<SelfTest::Outcome>(outcome - kOutcomes.begin()),
                       textOf(test, "detail")};
  device.largestBoard = json.value("largest_board", std::int64_t{0});
  if (const Json speed = json.value("life_speed", Json()); !speed.is_null())
    device.speed = {speed.at("cells_per_second"), speed.at("size")};
  return device;
}

const Json& listIn(const Json& owner, const char* field) {
  if (!owner.contains(field) || !owner.at(field).is_array())
    throw Error(fmt::format("it has no list of {}", field));
  return owner.at(field);
}

Report reportOf(const Json& json) {
  if (!json.is_object() || json.value("format", Json()) != kFormat)
    throw Error("it is not a report from `lifescope-cli devices --json`");
  if (json.at("version") > Report::kVersion) throw Error("the report is from a newer Lifescope");
  Report report;
  for (const Json& entry : listIn(json, "platforms")) {
    PlatformReport platform{textOf(entry, "name"), textOf(entry, "version"), answersOf(entry)};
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
  const Json json{
      {"format", kFormat}, {"version", kVersion}, {"platforms", list}, {"problems", problems}};
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

Report Report::fromJson(std::string_view text) {
  constexpr int kDeepest = 16;  // the library copies and prints by recursion
  const auto limitDepth = [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
    if (depth > kDeepest) throw Error("it is nested too deeply to be a report");
    return true;
  };
  try {
    return reportOf(Json::parse(text, limitDepth));
  } catch (const Json::exception& failure) {
    const std::string_view message = failure.what();  // "[json.exception.type.id] cause"
    throw Error("it is not a whole report: " +
                printable(message.substr(message.find("] ") + 2, 200)));
  }
}

Report Report::fromFile(const std::string& path) {
  constexpr std::size_t kLargestReport = 16 << 20;
  const std::string text = formats::readTextFile(path, kLargestReport);
  try {
    return fromJson(text);
  } catch (const Error& error) {
    throw Error(path + ": " + error.what());
  }
}

}  // namespace lifescope::devices
