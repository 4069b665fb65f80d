#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/commands.hpp"
#include "cli/discovery.hpp"
#include "cli/input.hpp"
#include "cli/terminal.hpp"
#include "lifescope/formats/json_document.hpp"
#include "lifescope/formats/pattern_file.hpp"
#include "lifescope/life/merge.hpp"

namespace lifescope::cli {
namespace {

using formats::Json;

formats::PatternFile startOf(const RunRequest& request) {
  if (!request.soup) return readInput(request.file, request.laws);
  return {.board = {request.laws.value_or(Laws{}), request.soup->pattern()}};
}

void merge(Board& board, const std::string& name) {
  const formats::PatternFile file = readInput(name, std::nullopt);
  const Board other = file.withEveryCell();
  const MergePlan plan = planMerge(board.laws, other);
  board = {plan.laws, board.pattern.united(plan.added), board.generation};
  for (const std::string& warning : file.warnings) warn(fmt::format("{}: {}", name, warning));
  for (const std::string& notice : plan.notices) warn(fmt::format("{}: {}", name, notice));
}

void advance(Simulation& simulation, Generation count) {
  ProgressBar bar("Stepping");
  const Generation first = simulation.generation();
  const auto began = Clock::now();
  for (Generation done = 0; done < count; done = simulation.generation() - first) {
    bar.show(static_cast<double>(done) / static_cast<double>(count));
    // HashLife takes longer jumps, and so finishes sooner, the less often it is asked to report.
    const bool jumps = simulation.engine().kind == EngineKind::HashLife;
    const double patience = std::max(0.2, jumps ? secondsSince(began) : 0);
    simulation.advance(count - done, bar.onTerminal() ? Stop::after(patience) : Stop{});
    for (const std::string& notice : simulation.takeNotices()) warn(notice);
  }
  while (simulation.isUnconfirmed()) simulation.confirm();
}

void writeOutput(const std::string& name, const Board& board, const formats::Notes& notes) {
  if (name == "-") {
    formats::write(print, formats::Format::Rle, board, notes);
  } else {
    const std::string loss = formats::lossOf(formats::FileType::of(name).format, board);
    if (!loss.empty()) warn(fmt::format("saving as {} loses {}", name, loss));
    ProgressBar bar("Writing");
    formats::writeFile(name, board, notes, bar.progress());
  }
}

std::string jsonOf(const Simulation& simulation, const Census& census) {
  const auto [population, bounds] = census;
  const EngineId& engine = simulation.engine();
  const Json box{{"x", bounds.left},
                 {"y", bounds.top},
                 {"width", bounds.width()},
                 {"height", bounds.height()}};
  std::string text =
      formats::documentOf({{"population", 0},
                           {"rule", simulation.laws().text()},
                           {"engine", engine.name()},
                           {"device", engine.device ? Json(engine.device->facts().name) : Json()},
                           {"generation", simulation.generation()},
                           {"bounds", bounds.empty() ? Json() : box},
                           {"step_seconds", simulation.steppingSeconds()}});
  // JSON has numbers of any size, but the library's stop at 2^64.
  return text.replace(text.find('0'), 1, fmt::format("{}", population));
}

std::string summaryOf(const Simulation& simulation, const Census& census) {
  const auto [population, bounds] = census;
  const std::string box = fmt::format("{} x {} at ({}, {})", formatSigned(bounds.width()),
                                      formatSigned(bounds.height()), bounds.left, bounds.top);
  const double seconds = simulation.steppingSeconds();
  return fmt::format(
      "Rule        {}\nGeneration  {}\nPopulation  {}\nBounds      {}\nEngine      {}\n{}",
      simulation.laws().text(), formatCount(simulation.generation()), formatCount(population),
      bounds.empty() ? "none" : box, simulation.engine().label(),
      seconds > 0 ? fmt::format("Stepping    {}\n", formatSeconds(seconds)) : "");
}

}  // namespace

void execute(const RunRequest& request) {
  Discovery discovery;
  SimulationSetup setup = discovery.setupWith(request.engine, request.budget);
  // `auto` might never look at the device, and a wrong name should not pass unseen.
  if (!request.engine.kind && !request.engine.device.empty())
    setup.devices().find(request.engine.device);
  formats::PatternFile start = startOf(request);
  for (const std::string& warning : start.warnings) warn(warning);
  if (!start.outside.empty()) warn(start.describeOutside() + "; --rule can give a larger one");
  for (const std::string& name : request.merges) merge(start.board, name);
  Simulation simulation(start.board, setup);
  const Generation first =
      std::exchange(start.board, {}).generation;  // a large one is worth freeing
  std::string failure;
  Census census;
  try {
    advance(simulation, request.generations);
    census = simulation.census();
  } catch (const Error& error) {
    failure = fmt::format("stopped at generation {}: {}", formatCount(simulation.generation()),
                          error.what());
    // A failed device's cells cannot be had, or cannot be trusted.
    if (dynamic_cast<const opencl::DeviceError*>(&error) != nullptr) throw Error(failure);
  }

  // The work done before a limit was met is worth keeping.
  if (!request.output.empty() && (failure.empty() || simulation.generation() != first)) {
    if (!failure.empty()) warn("writing the pattern as far as it got");
    writeOutput(request.output, simulation.checkedBoard(), start.notes);
  }
  for (const std::string& notice : simulation.takeNotices()) warn(notice);
  if (!failure.empty()) throw Error(failure);
  if (request.output != "-")
    print(request.json ? jsonOf(simulation, census) : summaryOf(simulation, census));
}

}  // namespace lifescope::cli
