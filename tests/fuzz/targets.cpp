#include "tests/fuzz/targets.hpp"

#include <array>
#include <cmath>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "core/bench/explanation.hpp"
#include "core/bench/tables.hpp"
#include "core/devices/records.hpp"
#include "core/devices/tables.hpp"
#include "core/formats/recovery.hpp"
#include "core/formats/viewer_commands.hpp"
#include "core/lab/history.hpp"
#include "core/lab/outline.hpp"
#include "core/opencl/sealed_binary.hpp"
#include "core/script/events.hpp"
#include "core/script/interpreter.hpp"
#include "core/script/plain_host.hpp"
#include "core/search/search_state.hpp"
#include "tests/fuzz/messages.hpp"
#include "tests/fuzz/same_again.hpp"
#include "tests/support/shell.hpp"

namespace lifescope::fuzz {
namespace {

namespace fs = std::filesystem;

const fs::path& folder() {
  static const test::Scratch kFolder;
  return kFolder.path();
}

fs::path fileWith(std::string_view input, fs::path path = folder() / "input") {
  fs::remove(path);  // some file systems flush a file that is truncated
  std::ofstream(path, std::ios::binary) << input;
  return path;
}

void readPattern(std::string_view declaration, std::string_view input) {
  constexpr Population kMostTilesWritten = 16;
  const formats::PatternFile file = formats::readText(std::string(declaration).append(input));
  if (file.board.pattern.tileCount() > kMostTilesWritten) return;
  for (const auto format : {formats::Format::Rle, formats::Format::Macrocell}) {
    if (!formats::lossOf(format, file.board).empty()) continue;
    std::string text;
    try {
      text = formats::writeText(format, file.board, file.notes);
    } catch (const Error&) {
      continue;  // beyond a stated limit of the format
    }
    requireSameAgain(file.board, [&] { return formats::readText(text).board; });
  }
}

void readRule(std::string_view input) {
  const Laws laws = Laws::parse(input);
  requireSameAgain(laws.text(), [&] { return Laws::parse(laws.text()).text(); });
  if (laws.rule.explanation().empty()) throw std::logic_error("the rule has no explanation");
}

void readRuleFile(std::string_view input) {
  const auto file = families::RuleFile::ofText(input, "input");
  requireSameAgain(file, [&] { return families::RuleFile::ofText(file.source(), "input"); });
  States3x3 square{};
  square.fill(1);
  if (const Rule rule(file);
      rule.diagram() != nullptr && rule.diagram()->next(square) >= rule.states())
    throw std::logic_error("it gives a state that it lacks");
}

void readDeviceReport(std::string_view input) {
  const auto report = devices::Report::fromJson(input);
  requireSameAgain(report, [&] { return devices::Report::fromJson(report.toJson()); });
  devices::markdownOf(report);
  devices::Table::of(report).differencesOnly().toCsv();
}

void readBenchReport(std::string_view input) {
  const auto report = bench::Report::fromJson(input);
  requireSameAgain(report, [&] { return bench::Report::fromJson(report.toJson()); });
  bench::csvOf({&report, 1});
  for (const bench::Result& result : report.results) bench::rowOf(report.hardware, result);
  for (const std::string& rule : bench::rulesIn({&report, 1})) {
    bench::explanationsIn(report, rule);
    bench::inWords(report.hardware, bench::crossoversOf(bench::seriesIn(report, rule)));
    bench::bestOf(report, rule);
  }
}

void readSearch(std::string_view input) {
  const auto state = search::SearchState::fromJson(input);
  requireSameAgain(state.census,
                   [&] { return search::SearchState::fromJson(state.toJson()).census; });
  state.toLog();
}

/// That of the stored samples.
opencl::DeviceFacts sampleDevice() {
  return {.name = "GPU", .platformVersion = "P", .driverVersion = "1"};
}

void readDeviceRecord(std::string_view input) {
  const devices::Records records(folder());
  fileWith(input, records.fileOf(sampleDevice()));
  records.of(sampleDevice());
}

void readKernel(std::string_view input) {
  const lab::Spec spec = lab::Spec::fromFiles({fileWith(input)});
  lab::Outline::of({spec.sources, {}, {}, "/nonexistent"});
  requireSameAgain(spec.settings, [&] { return lab::Settings::in(spec.settings.line()); });
  spec.settings.binding().workSize({96, 50}, {{1024, 1024, 64}, 256});
  if (!spec.binary.empty()) opencl::unsealBinary(sampleDevice(), spec.binary);
}

void readLabHistory(std::string_view input) {
  const auto history = lab::History::fromFile(fileWith(input));
  requireSameAgain(history, [&] { return lab::History::fromFile(fileWith(history.toJson())); });
  if (!history.versions.empty())
    lab::diffOf(history.versions.front().source, history.versions.back().source);
}

void readViewerCommands(std::string_view input) {
  std::vector<std::string> comments;
  std::istringstream lines{std::string(input)};
  for (std::string line; std::getline(lines, line);) comments.push_back(line);
  const auto commands = formats::ViewerCommands::in(comments);
  for (const auto& number : {commands.zoom, commands.x, commands.y, commands.stepsPerSecond}) {
    if (number && !std::isfinite(*number)) throw std::logic_error("a number is not finite");
  }
  if (commands.zoom <= 0 && commands.zoom) throw std::logic_error("the zoom is not positive");
}

void readEvent(std::string_view input) {
  const std::string text = script::Event::parse(input).text();
  requireSameAgain(text, [&] { return script::Event::parse(text).text(); });
}

/// Gives the text to each of Golly's functions that reads one.
void readInScript(std::string_view input) {
  script::PlainHost host({.clipboard = std::string(input)});
  const script::Source source{R"(
    local g = golly()
    local text = g.getclipstr()
    for _, read in ipairs{g.parse, g.setgen, g.doevent, g.setalgo, g.setcursor, g.getoption} do
      pcall(read, text)
    end
    pcall(g.setpos, text, text))"};
  const script::Outcome outcome =
      script::Interpreter({.folder = folder(), .simulation = {.budget = {.host = 16 << 20}}})
          .run(source, host, {}, {});
  if (outcome.kind == script::Outcome::Kind::Failed) throw Error(outcome.message);
}

constexpr auto kTargets = std::to_array<Target>({
    // With no declaration it reaches gzip, the encodings, and the guessing of a format.
    {"any", [](std::string_view input) { readPattern("", input); }},
    {"rle", [](std::string_view input) { readPattern("x = 3, y = 3", input); }},
    {"macrocell", [](std::string_view input) { readPattern("[M2]", input); }},
    {"plaintext", [](std::string_view input) { readPattern("!", input); }},
    {"life105", [](std::string_view input) { readPattern("#Life 1.05", input); }},
    {"life106", [](std::string_view input) { readPattern("#Life 1.06", input); }},
    {"mcell", [](std::string_view input) { readPattern("#MCell", input); }},
    {"apgcode", [](std::string_view input) { readPattern("x", input); }},
    {"xlife", [](std::string_view input) { readPattern("#B a\n", input); }},
    {"zip", [](std::string_view input) { readPattern("PK", input); }},
    {"image", [](std::string_view input) { readPattern("", input); }},
    {"rule-file", readRuleFile},
    {"rule", readRule},
    {"recovery", [](std::string_view input) { formats::readRecovery(fileWith(input)); }},
    {"device-report", readDeviceReport},
    {"bench-report", readBenchReport},
    {"search", readSearch},
    {"device-record", readDeviceRecord},
    {"kernel", readKernel},
    {"lab-history", readLabHistory},
    {"viewer-commands", readViewerCommands},
    {"event", readEvent},
    {"script-text", readInScript},
    {"message", readMessage},
});

}  // namespace

std::span<const Target> targets() {
  return kTargets;
}

}  // namespace lifescope::fuzz
