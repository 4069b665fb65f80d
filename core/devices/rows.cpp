#include "core/devices/rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "core/devices/spelling.hpp"
#include "core/life/numbers.hpp"

namespace lifescope::devices {
namespace {

struct RawText {
  std::string operator()(const Failed& /*failed*/) const { return ""; }
  std::string operator()(bool value) const { return value ? "CL_TRUE" : "CL_FALSE"; }
  std::string operator()(std::uint64_t value) const { return std::to_string(value); }
  std::string operator()(const std::string& text) const { return text; }
  std::string operator()(const Numbers& list) const {
    return fmt::format("{}", fmt::join(list, " "));
  }
  std::string operator()(const Texts& list) const {
    return fmt::format("{}", fmt::join(list, "; "));
  }
};

bool isList(const Format& format) {
  return format.layout == Layout::NameVersions || format.layout == Layout::ImageFormats ||
         format.spell == format::kWordList.spell || format.spell == format::kSemicolonList.spell;
}

Row rowOf(const Property& property, const Answer& answer) {
  const std::string raw = std::visit(RawText(), answer);
  Row row{std::string(property.group),
          std::string(property.label),
          raw,
          {},
          std::string(property.symbol),
          raw,
          std::string(property.explanation)};
  if (const auto* failed = std::get_if<Failed>(&answer)) {
    row.value = failed->code.empty() ? "Unknown" : "Unknown (" + failed->code + ")";
    row.failed = true;
    return row;
  }
  try {
    row.value = property.format->spell(answer);
  } catch (const std::bad_variant_access&) {
    return row;  // an imported report may hold anything
  }
  if (isList(*property.format) && row.value != "None") {
    std::istringstream lines(row.value);
    for (std::string line; std::getline(lines, line);) row.items.push_back(line);
    row.value = formatCountOf(row.items.size(), "item");
  }
  return row;
}

void addRows(std::vector<Row>& rows, std::span<const Property> properties, const Answers& answers) {
  for (const Property& property : properties) {
    if (const auto found = answers.find(property.symbol); found != answers.end())
      rows.push_back(rowOf(property, found->second));
  }
  for (const auto& [symbol, answer] : answers) {
    if (std::ranges::count(properties, symbol, &Property::symbol) == 0)
      rows.push_back(rowOf({"Other", 0, symbol, symbol, &format::kText,
                            "This version of Lifescope does not know it."},
                           answer));
  }
}

std::string outcomeOf(const SelfTest& test) {
  const std::string outcome = std::array{"Not run", "Passed", "Failed", "Crashed", "Timed out"}.at(
      static_cast<std::size_t>(test.outcome));
  return test.detail.empty() ? outcome : outcome + ": " + test.detail;
}

Row rowOf(const std::string& group, const std::vector<Proof>& proofs) {
  Row row{.group = group,
          .label = "Proven",
          .value = "",
          .explanation =
              "Each rule's programs are held to the reference before they run a board. "
              "If the usual build fails, a plainer one is tried."};
  std::size_t refused = 0;
  std::size_t plainer = 0;
  for (const auto& [work, build, fault] : proofs) {
    if (build.empty()) {
      row.items.push_back(fmt::format("{}: refused, as {}", work, fault));
      ++refused;
    } else if (!fault.empty()) {
      row.items.push_back(
          fmt::format("{}: in the {} build, as in the usual one {}", work, build, fault));
      ++plainer;
    } else {
      row.items.push_back(work);
    }
  }
  row.value =
      proofs.size() == refused ? "Nothing" : formatCountOf(proofs.size() - refused, "program");
  if (plainer != 0) row.value += fmt::format(", {} in a plainer build", plainer);
  if (refused != 0) row.value += fmt::format("; {} refused", refused);
  row.failed = refused != 0;
  return row;
}

}  // namespace

Texts inWords(const opencl::Ceilings& ceilings) {
  return {formatRate(ceilings.bytesPerSecond, "B") + " of memory",
          formatRate(ceilings.gatesPerSecond, "op") + " of logic",
          formatSeconds(ceilings.launchSeconds) + " a launch"};
}

std::vector<Row> rowsOf(const DeviceReport& device) {
  const std::string group = "In Lifescope";
  std::vector<Row> rows{
      {.group = group,
       .label = "Self-test",
       .value = outcomeOf(device.selfTest),
       .explanation =
           "Whether the programs that run Life gave the reference's cells on small boards.",
       .failed = device.selfTest.faulty()},
      rowOf(group, device.proofs),
      {.group = group,
       .label = "Largest board",
       .value = device.largestBoard > 0 ? formatSigned(device.largestBoard) + " square" : "Unknown",
       .raw = std::to_string(device.largestBoard),
       .explanation = "The largest full torus that fits the default memory budgets of the device "
                      "and its host."},
      {.group = group,
       .label = "Life speed",
       .value = "Not measured",
       .explanation =
           "The best checked speed measured with this driver, in cell updates a second."}};
  if (device.speed) {
    rows.back().value = fmt::format("{} at {} square", formatCellRate(device.speed->cellsPerSecond),
                                    formatSigned(device.speed->side));
    rows.back().raw = fmt::format("{:.0f}", device.speed->cellsPerSecond);
  }
  rows.push_back({.group = group,
                  .label = "Ceilings",
                  .value = "Not measured",
                  .explanation = "The most that it was seen to do: bytes read and written, gates "
                                 "on 32-bit words, and the time of an empty launch."});
  if (device.ceilings) {
    rows.back().value = fmt::format("{}", fmt::join(inWords(*device.ceilings), ", "));
  }
  addRows(rows, deviceProperties(), device.answers);
  return rows;
}

std::vector<Row> rowsOf(const PlatformReport& platform) {
  std::vector<Row> rows;
  addRows(rows, platformProperties(), platform.answers);
  return rows;
}

}  // namespace lifescope::devices
