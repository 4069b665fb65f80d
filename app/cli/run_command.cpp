#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands.hpp"
#include "app/cli/discovery.hpp"
#include "app/cli/input.hpp"
#include "app/cli/output.hpp"
#include "app/cli/terminal.hpp"
#include "core/board/merge.hpp"
#include "core/engines/soup_budget.hpp"
#include "core/formats/json_document.hpp"
#include "core/formats/pattern_file.hpp"
#include "core/system/signals.hpp"

namespace lifescope::cli {
namespace {

using formats::Json;

formats::PatternFile startOf(const RunRequest& request) {
  if (!request.soup) return readInput(request.file, request.laws);
  requireRoomFor(*request.soup, request.budget);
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

void advance(Simulation& simulation, Generation count, const std::stop_token& stop) {
  ProgressBar bar("Stepping");
  const Generation first = simulation.generation();
  const auto began = Clock::now();
  for (Generation done = 0; done < count && !stop.stop_requested();
       done = simulation.generation() - first) {
    bar.show(static_cast<double>(done) / static_cast<double>(count));
    // HashLife takes longer jumps, and so finishes sooner, the less often it is asked to report.
    // Never asked, it would make one jump, of which a signal would leave nothing.
    const bool jumps = simulation.engine().kind == EngineKind::HashLife;
    const double patience = std::max(0.2, jumps ? secondsSince(began) : 0);
    simulation.advance(count - done, {secondsFromNow(patience), stop});
    for (const std::string& notice : simulation.takeNotices()) warn(notice);
  }
  while (simulation.isUnconfirmed()) simulation.confirm();
}

/// What a run came to, whether or not it got to its end.
struct Result {
  std::string failure;         ///< Empty if it did.
  int signal = 0;              ///< That stopped it.
  std::optional<Board> board;  ///< If it is wanted, and right.
  Totals totals;
};

Result run(Simulation& simulation, const RunRequest& request, const system::EndRequest& end) {
  const Generation first = simulation.generation();
  Result result;
  const auto stopped = [&](std::string_view cause) {
    result.failure =
        fmt::format("stopped at generation {}: {}", formatCount(simulation.generation()), cause);
  };
  try {
    advance(simulation, request.generations, end.token());
    if (simulation.generation() - first < request.generations) {
      result.signal = end.signal();
      stopped("it was sent " + system::nameOfSignal(result.signal));
    }
    result.totals = simulation.totals();
  } catch (const Error& error) {
    stopped(error.what());
  }
  if (request.output.empty()) return result;
  try {
    const EngineId counted = simulation.engine();
    result.board = simulation.checkedBoard();
    // The check may have found that engine wrong.
    if (result.failure.empty() && simulation.engine() != counted)
      result.totals = simulation.totals();
  } catch (const opencl::DeviceError& error) {
    stopped(error.what());
    result.board = simulation.takeRescue().value_or(Rescue{}).stranded;
  }
  // A run that got nowhere has nothing to put in place of an older file.
  if (!result.failure.empty() && result.board && result.board->generation == first)
    result.board.reset();
  if (!result.board) result.failure += ". Nothing was saved";
  return result;
}

std::string jsonOf(const Simulation& simulation, const Totals& totals) {
  const auto [population, bounds] = totals;
  const EngineId& engine = simulation.engine();
  const Json box{{"x", bounds.left},
                 {"y", bounds.top},
                 {"width", bounds.width()},
                 {"height", bounds.height()}};
  // JSON has numbers of any size, but the library's stop at 2^64, so it spells only the others.
  constexpr const char* kDocument = R"({{
  "population": {},
  "rule": {},
  "engine": {},
  "device": {},
  "generation": {},
  "bounds": {},
  "step_seconds": {}
}}
)";
  using formats::lineOf;
  return fmt::format(kDocument, population, lineOf(simulation.laws().text()), lineOf(engine.name()),
                     lineOf(engine.device ? Json(engine.device->facts().name) : Json()),
                     simulation.generation(), lineOf(bounds.empty() ? Json() : box),
                     lineOf(simulation.steppingSeconds()));
}

std::string summaryOf(const Simulation& simulation, const Totals& totals) {
  const auto [population, bounds] = totals;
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
  if (!request.output.empty()) prepareOutput(request.output);
  Discovery discovery;
  SimulationSetup setup = discovery.setupWith(request.engine, request.budget);
  setup.keepsLastRightBoard = !request.output.empty();
  // `auto` might never look at the device, and a wrong name should not pass unseen.
  if (!request.engine.kind && !request.engine.device.empty())
    setup.devices().find(request.engine.device);
  formats::PatternFile start = startOf(request);
  for (const std::string& warning : start.warnings) warn(warning);
  if (!start.outside.empty()) warn(start.describeOutside() + "; --rule can give a larger one");
  for (const std::string& name : request.merges) merge(start.board, name);
  Simulation simulation(start.board, setup);
  start.board = {};  // a large one is worth freeing

  const Generation first = simulation.generation();
  std::optional<system::EndRequest> end(std::in_place);
  const auto [failure, signal, board, totals] = run(simulation, request, *end);
  if (request.output == "-") end.reset();  // its reader may never take any more
  for (const std::string& notice : simulation.takeNotices()) warn(notice);
  try {
    if (board && !failure.empty())
      warn(fmt::format("writing the pattern as far as it got, which is generation {}",
                       formatCount(board->generation)));
    if (board) writeOutput(request.output, *board, start.notes, board->generation != first);
  } catch (const Error& error) {
    if (failure.empty()) throw;
    complain(error.what());
  }
  if (signal != 0) {
    complain(failure);
    system::endBy(signal);
  }
  if (!failure.empty()) throw Error(failure);
  if (request.output != "-")
    print(request.json ? jsonOf(simulation, totals) : summaryOf(simulation, totals));
  if (end && end->signal() != 0) system::endBy(end->signal());  // it came during the save
}

}  // namespace lifescope::cli
