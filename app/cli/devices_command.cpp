#include <fmt/format.h>

#include <variant>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/terminal.hpp"
#include "lifescope/life/text.hpp"
#include "lifescope/opencl/properties.hpp"

namespace lifescope::cli {
namespace {

struct ToJson {
  Json operator()(std::monostate /*unknown*/) const { return nullptr; }
  Json operator()(const auto& value) const { return value; }
};

Json jsonOf(const opencl::Device& device) {
  Json properties = Json::object();
  for (const opencl::Property& property : opencl::propertiesOf(device)) {
    properties[std::string(property.symbol)] = std::visit(ToJson(), property.raw);
  }
  return {{"id", device.id()}, {"name", device.facts().name}, {"properties", properties}};
}

Json jsonOf(const opencl::Inventory& inventory) {
  Json platforms = Json::array();
  for (const opencl::Platform& platform : inventory.platforms) {
    Json devices = Json::array();
    for (const opencl::Device& device : platform.devices) devices.push_back(jsonOf(device));
    platforms.push_back(
        {{"name", platform.name}, {"version", platform.version}, {"devices", devices}});
  }
  return {{"format", "lifescope-devices"},
          {"version", 1},
          {"platforms", platforms},
          {"problems", inventory.problems}};
}

/// Breaks a value at spaces, so that it stays in its column.
std::string wrapped(std::string_view text, std::size_t indent) {
  constexpr std::size_t kLineWidth = 100;
  std::string result;
  while (text.size() > kLineWidth - indent) {
    const std::size_t space = text.rfind(' ', kLineWidth - indent);
    if (space == std::string_view::npos) break;
    result += fmt::format("{}\n{:{}}", trimmed(text.substr(0, space)), "", indent);
    text = trimmed(text.substr(space));
  }
  return result + std::string(text);
}

void printDevice(const opencl::Device& device) {
  constexpr std::size_t kIndent = 4;
  constexpr std::size_t kLabelWidth = 21;
  print(fmt::format("  Device {}  {}\n", device.id(), device.facts().name));
  for (const opencl::Property& property : opencl::propertiesOf(device)) {
    print(fmt::format("{:{}}{:{}}{}\n", "", kIndent, property.label, kLabelWidth,
                      wrapped(property.text, kIndent + kLabelWidth)));
  }
}

}  // namespace

void execute(const DevicesRequest& request) {
  const auto inventory = opencl::Inventory::discover();
  if (request.json) {
    print(textOf(jsonOf(inventory)));
    return;
  }
  for (std::size_t number = 0; number < inventory.platforms.size(); ++number) {
    const opencl::Platform& platform = inventory.platforms[number];
    print(fmt::format("Platform {}  {}\n", number, platform.name));
    if (platform.devices.empty()) print("  No devices\n");
    for (const opencl::Device& device : platform.devices) printDevice(device);
  }
  for (const std::string& problem : inventory.problems) warn(problem);
}

}  // namespace lifescope::cli
