#include <fmt/format.h>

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

lab::Spec specOf(const KernelRequest& request) {
  lab::Spec spec = lab::Spec::fromFiles({request.files.begin(), request.files.end()});
  lab::Settings& settings = spec.settings;
  settings.name = request.name.value_or(settings.name);
  settings.options = request.options.value_or(settings.options);
  settings.rowsPerItem = request.rows.value_or(settings.rowsPerItem);
  settings.generations = request.generations.value_or(settings.generations);
  if (request.layout) settings.packed = *request.layout == "bits";
  // Two numbers for either ask for two dimensions. One, in two, is a group or an offset along a
  // row.
  settings.rowFirst = settings.rowFirst || request.rowFirst;
  const bool pair = request.rowFirst || (request.local && request.local->size() == 2) ||
                    (request.offset && request.offset->size() == 2);
  settings.dimensions = request.dimensions.value_or(pair ? 2 : settings.dimensions);
  settings.local = request.local.value_or(settings.local);
  settings.offset = request.offset.value_or(settings.offset);
  if (settings.dimensions == 2 && settings.local.size() == 1) settings.local.push_back(1);
  if (settings.dimensions == 2 && settings.offset.size() == 1) settings.offset.push_back(0);
  settings.check();
  return spec;
}

Json jsonOf(const lab::WrongCell& wrong) {
  return {
      {"row", wrong.cell.y},
      {"column", wrong.cell.x},
      {"rows", wrong.board.rows},
      {"columns", wrong.board.columns},
      {"neighbourhood", std::vector<int>(wrong.neighbourhood.begin(), wrong.neighbourhood.end())},
      {"expected", wrong.expected ? 1 : 0},
      {"actual",
       wrong.actual == lab::kUnwritten ? Json() : Json(static_cast<std::int32_t>(wrong.actual))}};
}

Json jsonOf(const lab::Trial& trial, const lab::Verdict& verdict) {
  const lab::Timing timing = verdict.timings.empty() ? lab::Timing() : verdict.timings.back();
  const auto time = [](double seconds) { return seconds > 0 ? Json(seconds) : Json(); };
  const Json edges = verdict.edges == Topology::Torus ? "wrapped" : "dead";
  return {{"status", nameOf(verdict.status)},
          {"message", headlineOf(verdict)},
          {"build_log", verdict.buildLog},
          {"device", trial.device.facts().name},
          {"rows", trial.size.rows},
          {"columns", trial.size.columns},
          {"local", verdict.local.empty() ? Json() : Json(verdict.local)},
          {"edges", verdict.status == lab::Status::Correct ? edges : Json()},
          {"wrong_cell", verdict.wrong ? jsonOf(*verdict.wrong) : Json()},
          {"median_seconds", time(timing.kernel)},
          {"read_back_seconds", time(timing.withReadBack)},
          {"cpu_seconds", time(timing.cpu)},
          {"built_in_seconds", time(timing.builtIn)}};
}

Json jsonOf(const std::vector<lab::Trial::Candidate>& candidates) {
  Json list = Json::array();
  for (const auto& [local, status, seconds] : candidates)
    list.push_back({{"local", local},
                    {"status", nameOf(status)},
                    {"median_seconds", seconds > 0 ? Json(seconds) : Json()}});
  return list;
}

}  // namespace

void execute(const KernelRequest& request) {
  const lab::Spec spec = specOf(request);
  const drivers::Device device = Discovery().inventory().find(request.device);
  const lab::Trial trial{spec, device, request.size.value_or(lab::usualSize(device)),
                         request.timeout};
  const lab::Verdict verdict = trial.run(false, ProgressBar("Checking").progress());
  const bool correct = verdict.status == lab::Status::Correct;
  const auto candidates = request.sweep && correct ? trial.sweep(ProgressBar("Sweeping").progress())
                                                   : std::vector<lab::Trial::Candidate>{};

  if (!trimmed(verdict.printed).empty() && verdict.status != lab::Status::BuildFailed)
    warn("the kernel's first launch, or its driver, printed:\n" +
         std::string(trimmed(verdict.printed)));
  if (request.json) {
    Json json = jsonOf(trial, verdict);
    if (request.sweep) json["sweep"] = jsonOf(candidates);
    print(formats::documentOf(json));
  } else {
    print(fmt::format("{} on {}\n{}\n", spec.settings.name, device.facts().name,
                      headlineOf(verdict)));
    for (const std::string& part :
         {std::string(trimmed(verdict.buildLog)), detailsOf(verdict, spec.settings),
          candidates.empty() ? "" : tableOf(candidates)}) {
      if (!part.empty()) print("\n" + part + (part.ends_with('\n') ? "" : "\n"));
    }
  }
  if (!correct) throw Error(fmt::format("the kernel did not pass: {}", nameOf(verdict.status)));
  if (!request.saveBinary.empty()) formats::writeBytes(request.saveBinary, trial.savedBinary());
}

}  // namespace lifescope::cli
