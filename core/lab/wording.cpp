#include "core/lab/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/text.hpp"

namespace lifescope::lab {
namespace {

std::string edgesOf(const Verdict& verdict) {
  return verdict.edges == Topology::Plane ? "dead edges" : "wrapped edges";
}

std::string describe(const WrongCell& wrong, const Verdict& verdict, int generations) {
  const std::array<bool, 9>& cells = wrong.neighbourhood;
  const auto row = [&](std::size_t first) {
    const auto mark = [&](std::size_t index) { return cells.at(first + index) ? 'O' : '.'; };
    return fmt::format(fmt::runtime(first == 3 ? "  {} [{}] {}" : "  {}  {}  {}"), mark(0), mark(1),
                       mark(2));
  };
  const auto neighbours =
      static_cast<Population>(std::ranges::count(cells, true) - (cells[4] ? 1 : 0));
  const std::string actual = wrong.actual == kUnwritten
                                 ? "never written"
                                 : std::to_string(static_cast<std::int32_t>(wrong.actual));
  return fmt::format(
      "First wrong cell: row {}, column {}, of a board of {} columns and {} rows.\n\n"
      "{}    Before:   {}, with {}\n{}    Expected: {}{}\n{}    Actual:   {}\n{}",
      wrong.cell.y, wrong.cell.x, wrong.board.columns, wrong.board.rows, row(0),
      cells[4] ? "alive" : "dead", formatCountOf(neighbours, "live neighbour"), row(3),
      wrong.expected ? 1 : 0,
      generations > 1 ? fmt::format(", after {} generations", generations) : "", row(6), actual,
      wrong.onlyAtEdges ? fmt::format("\nAll the wrong cells are at the edges, which should all "
                                      "wrap or all be dead. The kernel came nearest to {}.\n",
                                      edgesOf(verdict))
                        : "");
}

/// What most often explains a kernel that looks right.
std::string describe(const opencl::WorkSize& launch, const Settings& settings) {
  const char* axes = settings.rowFirst ? "get_global_id(0) is the row and (1) goes along it"
                                       : "get_global_id(0) goes along a row and (1) is the row";
  return fmt::format(
      "It was launched as {} work-items in {}, {}. The settings can change that.\n",
      opencl::describe(launch.global()),
      launch.dimensions() == 1 ? "one dimension" : std::string("two dimensions, where ") + axes,
      launch.local().empty() ? "in groups of the driver's choice"
                             : "in groups of " + opencl::describe(launch.local()));
}

std::string describe(const Timing& timing) {
  std::string text = fmt::format("One generation of {}:\n", timing.size.text());
  for (const auto& [name, seconds] : {std::pair{"Kernel only", timing.kernel},
                                      {"With read-back", timing.withReadBack},
                                      {"CPU engine", timing.cpu},
                                      {"Built-in kernel", timing.builtIn}}) {
    if (seconds > 0)
      text += fmt::format("  {:<16}{:>9}{:>15}\n", name, formatSeconds(seconds),
                          formatCellRate(timing.size.cells() / seconds));
  }
  return text;
}

}  // namespace

std::string_view nameOf(Status status) {
  return std::array{"correct", "wrong", "build failed", "crashed", "timed out"}.at(
      static_cast<std::size_t>(status));
}

std::string headlineOf(const Verdict& verdict) {
  if (verdict.status == Status::Correct) {
    const Timing& timing = verdict.timings.back();
    const std::string speed =
        timing.cpu > 0 ? ", and " + formatSpeedRatio(timing.cpu / timing.kernel) + " the CPU engine"
                       : "";
    return "Correct, with " + edgesOf(verdict) + speed + ".";
  }
  if (verdict.wrong)
    return fmt::format("Wrong in {} of {}.", formatCountOf(verdict.wrong->count, "cell"),
                       verdict.wrong->board.text());
  std::string name(nameOf(verdict.status));
  name.front() = static_cast<char>(name.front() - 'a' + 'A');
  const bool logSaysIt = verdict.cause.find("CL_BUILD_PROGRAM_FAILURE") != std::string::npos &&
                         !trimmed(verdict.buildLog).empty();
  return logSaysIt ? name + "." : fmt::format("{}: {}.", name, verdict.cause);
}

std::string detailsOf(const Verdict& verdict, const Settings& settings) {
  std::string text;
  if (!settings.local.empty() && !verdict.local.empty() && verdict.local != settings.local) {
    text = fmt::format(
        "Work-groups of {} do not suit the board, the kernel or the device, so {} were used. A "
        "kernel with a fixed tile needs a board that its tile divides.\n\n",
        opencl::describe(settings.local), opencl::describe(verdict.local));
  }
  if (verdict.wrong) text += describe(*verdict.wrong, verdict, settings.generations);
  if (verdict.lastLaunch && (verdict.wrong || verdict.status == Status::Crashed))
    text += (verdict.wrong ? "\n" : "") + describe(*verdict.lastLaunch, settings);
  if (!verdict.timings.empty()) text += describe(verdict.timings.back());
  return text;
}

std::string tableOf(const std::vector<Trial::Candidate>& candidates) {
  std::string text = fmt::format("  {:<12}{:>12}\n", "Local size", "Generation");
  for (const auto& [local, status, seconds] : candidates) {
    text += fmt::format(
        "  {:<12}{:>12}\n", opencl::describe(local),
        status == Status::Correct ? formatSeconds(seconds) : std::string(nameOf(status)));
  }
  return text;
}

std::optional<LogPlace> placeIn(std::string_view logLine) {
  // Compilers built on Clang write "name:12:5:", and AMD's older one writes "name", line 12:.
  for (std::size_t at = 0; at < logLine.size(); ++at) {
    std::string_view rest = logLine.substr(at);
    const bool inWords = skipPrefix(rest, "\", line ");
    if (!inWords && !skipPrefix(rest, ":")) continue;
    const int line = takeInteger<int>(rest).value_or(0);
    if (line <= 0 || !skipPrefix(rest, ":")) continue;
    return LogPlace{line, inWords ? 0 : std::max(0, takeInteger<int>(rest).value_or(0))};
  }
  return std::nullopt;
}

}  // namespace lifescope::lab
