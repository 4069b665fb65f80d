#include <fmt/format.h>
#include <algorithm>

#include "app/cli/commands.hpp"
#include "app/cli/discovery.hpp"
#include "app/cli/terminal.hpp"
#include "core/formats/json_document.hpp"
#include "core/formats/text_file.hpp"
#include "core/lab/wording.hpp"
#include "core/text/text.hpp"

namespace lifescope::cli {
namespace {

using formats::Json;

lab::Spec specOf(const KernelRequest& request, const std::vector<std::string>& files) {
  lab::Spec spec = lab::Spec::fromFiles({files.begin(), files.end()});
  lab::Settings& settings = spec.settings;
  const auto asked = [&](const char* key) {
    return request.settings.contains(key) ? request.settings.at(key) : "";
  };
  // What was inferred without these may not hold with them.
  if (settings.inferred() && !request.settings.empty()) settings = settings.withoutInferences();
  if (asked("first") == "row" || lab::parseExtent(asked("local")).size() == 2 ||
      lab::parseExtent(asked("offset")).size() == 2)
    settings.set("dimensions", "2");
  for (const auto& [key, value] : request.settings) settings.set(key, value);
  settings.binding();
  return spec;
}

Json jsonOf(const lab::Examination& failed) {
  const lab::WrongCell wrong = lab::WrongCell::firstOf(failed);
  Json actual = wrong.actual ? Json(*wrong.actual) : Json();
  if (wrong.actual && std::abs(*wrong.actual) < 1e18 && *wrong.actual == std::trunc(*wrong.actual))
    actual = static_cast<std::int64_t>(*wrong.actual);
  return {
      {"row", wrong.cell.y},
      {"column", wrong.cell.x},
      {"rows", failed.before.size.rows},
      {"columns", failed.before.size.columns},
      {"neighbourhood", std::vector<int>(wrong.neighbourhood.begin(), wrong.neighbourhood.end())},
      {"expected", wrong.expected ? 1 : 0},
      {"actual", actual}};
}

Json jsonOf(const std::vector<lab::Trial::Candidate>& candidates) {
  Json list = Json::array();
  for (const auto& [local, status, seconds] : candidates)
    list.push_back({{"local", local},
                    {"status", nameOf(status)},
                    {"median_seconds", seconds > 0 ? Json(seconds) : Json()}});
  return list;
}

/// What became of one program.
struct Checked {
  std::string file;
  lab::Verdict verdict;
  std::vector<lab::Trial::Candidate> sweep{};

  bool isCorrect() const { return verdict.status == lab::Status::Correct; }
  std::string kernel() const { return verdict.inference ? verdict.binding().name : ""; }
  lab::Timing timing() const {
    return verdict.timings.empty() ? lab::Timing() : verdict.timings.back();
  }
  std::string edges() const {
    return isCorrect() ? std::string(lab::kEdgesNames.at(static_cast<std::size_t>(verdict.edges)))
                       : "";
  }
  /// Why it did not pass, or what it is limited to, on one line.
  std::string reason() const {
    if (isCorrect()) return caveatsOf(verdict);
    if (!verdict.diagnosis.empty()) return verdict.diagnosis;
    const std::size_t error = verdict.buildLog.find("error");
    if (verdict.status != lab::Status::BuildFailed || error == std::string::npos)
      return printable(headlineOf(verdict));
    const std::size_t start = verdict.buildLog.rfind('\n', error) + 1;
    return printable(verdict.buildLog.substr(start, verdict.buildLog.find('\n', error) - start));
  }
};

Json jsonOf(const Checked& checked, const KernelRequest& request, const drivers::Device& device) {
  const lab::Verdict& verdict = checked.verdict;
  const lab::Timing timing = checked.timing();
  const auto time = [](double seconds) { return seconds > 0 ? Json(seconds) : Json(); };
  const auto text = [](const std::string& words) { return words.empty() ? Json() : Json(words); };
  Json json{
      {"file", checked.file},
      {"kernel", text(checked.kernel())},
      {"status", nameOf(verdict.status)},
      {"message", headlineOf(verdict)},
      {"inference", text(inferenceOf(verdict))},
      {"settings", verdict.inference ? Json(lab::Settings::of(verdict.binding()).line()) : Json()},
      {"diagnosis", text(verdict.diagnosis)},
      {"build_log", verdict.buildLog},
      {"device", device.facts().name},
      {"rows", verdict.size.rows},
      {"columns", verdict.size.columns},
      {"local", verdict.local.empty() ? Json() : Json(verdict.local)},
      {"edges", text(checked.edges())},
      {"needs_whole_groups", verdict.needsWholeGroups},
      {"wrong_cell", verdict.failure ? jsonOf(*verdict.failure) : Json()},
      {"median_seconds", time(timing.kernel)},
      {"read_back_seconds", time(timing.withReadBack)},
      {"plain_loop_seconds", time(timing.baseline.plainLoop)},
      {"cpu_seconds", time(timing.baseline.cpu)},
      {"built_in_seconds", time(timing.baseline.builtIn)},
      {"resources", Json()}};
  if (verdict.facts)
    json["resources"] = {{"local_bytes", verdict.facts->localBytes},
                         {"private_bytes", verdict.facts->privateBytes},
                         {"preferred_multiple", verdict.facts->preferredMultiple},
                         {"registers", verdict.registers > 0 ? Json(verdict.registers) : Json()}};
  if (request.sweep) json["sweep"] = jsonOf(checked.sweep);
  return json;
}

Checked check(const lab::Trial& trial, const std::vector<std::string>& files,
              const KernelRequest& request) {
  Checked checked{files.front(), trial.run(false, ProgressBar("Checking").progress())};
  for (std::size_t index = 0; checked.verdict.inference && index < trial.spec.sources.size();
       ++index) {
    if (trial.spec.sources[index].name == checked.verdict.inference->file)
      checked.file = files.at(index);
  }
  if (request.sweep && checked.isCorrect())
    checked.sweep = trial.sweep(checked.verdict, ProgressBar("Sweeping").progress());
  return checked;
}

void checkAsOne(const KernelRequest& request) {
  const lab::Spec spec = specOf(request, request.files);
  const drivers::Device device = Discovery().inventory().find(request.device);
  const lab::Trial trial{spec, device, request.size.value_or(lab::usualSize(device)),
                         request.timeout};
  const Checked checked = check(trial, request.files, request);
  const lab::Verdict& verdict = checked.verdict;
  if (!trimmed(verdict.printed).empty() && verdict.status != lab::Status::BuildFailed)
    warn("the kernel's first launch, or its driver, printed:\n" +
         std::string(trimmed(verdict.printed)));
  if (request.json) {
    print(formats::documentOf(jsonOf(checked, request, device)));
  } else {
    print(fmt::format("{}{} on {}\n{}\n", verdict.inference ? checked.kernel() + " in " : "",
                      printable(checked.file), device.facts().name, headlineOf(verdict)));
    for (const std::string& part :
         {inferenceOf(verdict), std::string(trimmed(verdict.buildLog)), detailsOf(verdict),
          verdict.failure ? mapOf(verdict.failure->wrong) : "",
          checked.sweep.empty() ? "" : tableOf(checked.sweep)}) {
      if (!part.empty()) print("\n" + part + (part.ends_with('\n') ? "" : "\n"));
    }
  }
  if (!checked.isCorrect())
    throw Error(fmt::format("the kernel did not pass: {}", nameOf(verdict.status)));
  if (!request.saveBinary.empty()) formats::writeBytes(request.saveBinary, trial.savedBinary());
}

/// Prints rows as they come.
class Results {
 public:
  explicit Results(const KernelRequest& request) : request_(request) {
    for (const std::string& file : request.files)
      fileWidth_ = std::max(fileWidth_, printable(file).size());
    if (request.csv)
      print(formats::csvLine({"file", "kernel", "status", "edges", "columns", "rows",
                              "median_seconds", "cells_per_second", "reason"}));
    if (!request.csv && !request.json)
      printRow({"File", "Status", "Edges", "Board", "Generation", "Rate", "Note"});
  }

  void add(const Checked& checked, const drivers::Device& device) {
    const lab::Timing timing = checked.timing();
    const lab::Size size = checked.verdict.size;
    const std::string status(nameOf(checked.verdict.status));
    const double rate = checked.isCorrect() ? size.cells() / timing.kernel : 0;
    const auto ifCorrect = [&](const std::string& text) { return checked.isCorrect() ? text : ""; };
    if (request_.json) {
      all_.push_back(jsonOf(checked, request_, device));
    } else if (request_.csv) {
      print(formats::csvLine({checked.file, checked.kernel(), status, checked.edges(),
                              std::to_string(size.columns), std::to_string(size.rows),
                              ifCorrect(fmt::format("{:.6g}", timing.kernel)),
                              ifCorrect(fmt::format("{:.6g}", rate)), checked.reason()}));
    } else {
      printRow({printable(checked.file), status, checked.edges(),
                ifCorrect(fmt::format("{}x{}", size.columns, size.rows)),
                ifCorrect(formatSeconds(timing.kernel)), ifCorrect(formatCellRate(rate)),
                checked.reason()});
    }
  }

  void finish() const {
    if (request_.json) print(formats::documentOf({{"results", all_}}));
  }

 private:
  void printRow(const std::array<std::string, 7>& row) const {
    print(std::string(
              trimmed(fmt::format("{:<{}}  {:<12}  {:<9} {:>11} {:>10} {:>14}  {}", row[0],
                                  fileWidth_, row[1], row[2], row[3], row[4], row[5], row[6]))) +
          "\n");
  }

  const KernelRequest& request_;
  std::size_t fileWidth_ = 4;
  Json all_ = Json::array();
};

void checkEach(const KernelRequest& request) {
  const drivers::Device device = Discovery().inventory().find(request.device);
  lab::Trial trial{{}, device, request.size.value_or(lab::usualSize(device)), request.timeout};
  Results results(request);
  std::size_t failed = 0;
  for (const std::string& file : request.files) {
    Checked checked{file, {.size = trial.size}};
    try {
      trial.spec = specOf(request, {file});
      checked = check(trial, {file}, request);
    } catch (const Error& error) {
      checked.verdict.cause = error.what();
    }
    results.add(checked, device);
    failed += checked.isCorrect() ? 0 : 1;
  }
  results.finish();
  if (failed != 0)
    throw Error(fmt::format("{} of {} did not pass", failed,
                            formatCountOf(request.files.size(), "kernel")));
}

}  // namespace

void execute(const KernelRequest& request) {
  request.each ? checkEach(request) : checkAsOne(request);
}

}  // namespace lifescope::cli
