#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "app/cli/commands.hpp"
#include "app/cli/terminal.hpp"
#include "core/devices/survey.hpp"
#include "core/devices/tables.hpp"
#include "core/text/text.hpp"

namespace lifescope::cli {
namespace {

/// Breaks a value after commas, so that it stays in its column.
std::string wrapped(std::string_view text, std::size_t indent) {
  constexpr std::size_t kLineWidth = 100;
  std::string result;
  while (text.size() > kLineWidth - indent) {
    const std::size_t comma = text.rfind(", ", kLineWidth - indent - 1);
    if (comma == std::string_view::npos) break;
    result += fmt::format("{}\n{:{}}", text.substr(0, comma + 1), "", indent);
    text = trimmed(text.substr(comma + 1));
  }
  return result + std::string(text);
}

void printRows(const std::vector<devices::Row>& rows, bool withGroups) {
  constexpr std::size_t kIndent = 6;
  constexpr std::size_t kLabelWidth = 25;
  std::string group;
  for (const devices::Row& row : rows) {
    if (withGroups && std::exchange(group, row.group) != row.group) print("    " + group + "\n");
    const bool itemsAreSentences = row.symbol.empty();  // as in Lifescope's own findings
    const std::string value = row.items.empty() || itemsAreSentences
                                  ? row.value
                                  : fmt::format("{}", fmt::join(row.items, ", "));
    print(fmt::format("{:{}}{:{}}{}\n", "", kIndent, row.label, kLabelWidth,
                      wrapped(value, kIndent + kLabelWidth)));
    for (const std::string& item : itemsAreSentences ? row.items : devices::Texts())
      print(fmt::format("{:{}}{}\n", "", kIndent + kLabelWidth, item));
  }
}

void printList(const devices::Report& report) {
  for (std::size_t number = 0; number < report.platforms.size(); ++number) {
    const devices::PlatformReport& platform = report.platforms[number];
    print(fmt::format("Platform {}  {}\n", number, platform.name));
    printRows(rowsOf(platform), false);
    if (platform.devices.empty()) print("  No devices\n");
    for (const devices::DeviceReport& device : platform.devices) {
      print(fmt::format("  Device {}  {}\n", device.id, device.name));
      printRows(rowsOf(device), true);
    }
  }
}

}  // namespace

void execute(const DevicesRequest& request) {
  const devices::Report whole = devices::Survey::take().report;
  const devices::Report report = request.identifiers ? whole : whole.anonymous();
  if (request.json) {
    print(report.toJson());
  } else if (request.markdown) {
    print(markdownOf(report));
  } else {
    request.csv ? print(devices::Table::of(report).toCsv()) : printList(report);
    std::ranges::for_each(report.problems, warn);
  }
}

}  // namespace lifescope::cli
