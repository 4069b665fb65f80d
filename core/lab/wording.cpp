#include "core/lab/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "core/text/text.hpp"

#include "core/lab/names.hpp"

namespace lifescope::lab {
namespace {

std::string describe(const Examination& failed) {
  const WrongCell wrong = WrongCell::firstOf(failed);
  const std::array<bool, 9>& cells = wrong.neighbourhood;
  const auto row = [&](std::size_t first) {
    const auto mark = [&](std::size_t index) { return cells.at(first + index) ? 'O' : '.'; };
    return fmt::format(fmt::runtime(first == 3 ? "  {} [{}] {}" : "  {}  {}  {}"), mark(0), mark(1),
                       mark(2));
  };
  const auto neighbours =
      static_cast<Population>(std::ranges::count(cells, true) - (cells[4] ? 1 : 0));
  return fmt::format(
      "First wrong cell: row {}, column {}, of a board of {} columns and {} rows.\n\n"
      "{}    Before:   {}, with {}\n{}    Expected: {}{}\n{}    Actual:   {}\n",
      wrong.cell.y, wrong.cell.x, failed.before.size.columns, failed.before.size.rows, row(0),
      cells[4] ? "alive" : "dead", formatCountOf(neighbours, "live neighbour"), row(3),
      wrong.expected ? 1 : 0,
      failed.generations > 1 ? fmt::format(", after {} generations", failed.generations) : "",
      row(6), wrong.actual ? fmt::format("{}", *wrong.actual) : "never written");
}

/// What most often explains a kernel that looks right.
std::string describe(const opencl::WorkSize& launch, const Binding& binding) {
  const char* axes = binding.rowFirst ? "get_global_id(0) is the row and (1) goes along it"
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
                                      {"Plain CPU loop", timing.baseline.plainLoop},
                                      {"CPU engine", timing.baseline.cpu},
                                      {"Built-in kernel", timing.baseline.builtIn}}) {
    if (seconds > 0)
      text += fmt::format("  {:<16}{:>9}{:>15}\n", name, formatSeconds(seconds),
                          formatCellRate(timing.size.cells() / seconds));
  }
  return text;
}

std::string describe(const KernelFacts& facts, int registers) {
  std::string text =
      fmt::format("\nWhat the driver says of it:\n  Local memory    {}\n  Private memory  {}\n",
                  formatBytes(facts.localBytes), formatBytes(facts.privateBytes));
  if (registers != 0) text += fmt::format("  Registers       {}\n", registers);
  return text + fmt::format("  Work-groups     up to {}{}\n", formatCount(facts.limits.perGroup),
                            facts.preferredMultiple == 0 ? ""
                                                         : fmt::format(", best in multiples of {}",
                                                                       facts.preferredMultiple));
}

/// "a, b and c"
std::string listOf(std::vector<std::string> items) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  const std::string last = items.back();
  items.pop_back();
  return fmt::format("{} and {}", fmt::join(items, ", "), last);
}

std::string cellsOf(const Binding& binding) {
  using Others = drivers::questions::CellFormat::Others;
  const std::string type = binding.element.name();
  if (binding.packed) return fmt::format("{} cells in each {}", binding.cellsPerItem(), type);
  const auto value = [](const Numbers& lanes) {
    return fmt::format(fmt::runtime(lanes.size() == 1 ? "{}" : "({})"), fmt::join(lanes, ", "));
  };
  if (binding.others == Others::Alive)
    return fmt::format("{} cells, alive unless {},", type, value(binding.dead));
  if (binding.others == Others::Dead)
    return fmt::format("{} cells, alive only if {},", type, value(binding.alive));
  if (binding.alive == Numbers{1} && binding.dead == Numbers{0}) return type + " cells";
  return fmt::format("{} cells of {} or {}", type, value(binding.dead), value(binding.alive));
}

std::string nameOf(const Binding& binding, Role role) {
  const auto found = std::ranges::find(binding.arguments, role, &Argument::role);
  return found != binding.arguments.end() ? found->name : "nothing";
}

std::string otherArgumentsOf(const Binding& binding) {
  constexpr std::array kPhrases{"",
                                "",
                                "",
                                "the width",
                                "the height",
                                "the side",
                                "the width and height",
                                "the height and width",
                                "the number of cells",
                                "the length of a stored row",
                                "the number of stored rows",
                                "the words in a row",
                                "a group's width",
                                "a group's height",
                                "local scratch",
                                "a spare output",
                                "a sampler that wraps",
                                "a sampler with dead edges"};
  std::vector<std::string> phrases;
  for (const auto* list : {&binding.arguments, &binding.macros}) {
    for (const Argument& each : *list) {
      if (each.role > Role::InPlace && each.name != each.text())
        phrases.push_back(each.name + " as " +
                          (each.role == Role::Number
                               ? each.text()
                               : kPhrases.at(static_cast<std::size_t>(each.role))));
    }
  }
  return phrases.empty() ? "" : ", with " + listOf(phrases);
}

std::string boardOf(const Binding& binding) {
  std::string text;
  if (binding.columnsPerItem > 1)
    text = fmt::format(" Each work-item steps {} cells of a row.", binding.columnsPerItem);
  if (binding.square && !binding.size) text += " Its board is square.";
  if (binding.size) text += " Its board is always " + binding.size->text() + ".";
  const auto isAcross = [](const Argument& each) {
    return each.role == Role::Width && meaningOf(each.name) == Meaning::Height;
  };
  if (std::ranges::any_of(binding.arguments, isAcross))
    text += " So its board is stored column by column, or those names are swapped.";
  std::vector<std::string> fillers;
  std::ranges::transform(binding.fillers, std::back_inserter(fillers), &Binding::Filler::name);
  if (!fillers.empty()) return text + " A rim of one cell is filled by " + listOf(fillers) + ".";
  if (binding.rim == Binding::Rim::Padded) text += " The host fills a rim of one cell around it.";
  if (binding.rim == Binding::Rim::Counted)
    text += " It leaves a rim of one cell alone, which its sizes include.";
  return text;
}

}  // namespace

std::string_view nameOf(Status status) {
  return std::array{"correct", "wrong", "build failed", "crashed", "timed out"}.at(
      static_cast<std::size_t>(status));
}

WrongCell WrongCell::firstOf(const Examination& failed) {
  const std::vector<std::uint32_t>& words = failed.wrong.words;
  const auto word = std::ranges::find_if(words, [](std::uint32_t bits) { return bits != 0; });
  const Coord index = word - words.begin();
  WrongCell wrong{
      {index % failed.wrong.pitch() * 32 + std::countr_zero(*word), index / failed.wrong.pitch()}};
  const Cells3x3 square = failed.before.around(wrong.cell, failed.wraps());
  for (std::size_t place = 0; place < wrong.neighbourhood.size(); ++place)
    wrong.neighbourhood.at(place) = (square >> (8 - place) & 1) != 0;
  wrong.expected = failed.expected.alive(wrong.cell);
  if (!failed.result.unwritten.alive(wrong.cell))
    wrong.actual = failed.result.odd.alive(wrong.cell) ? failed.result.oddValue
                                                       : static_cast<double>(!wrong.expected);
  return wrong;
}

std::string headlineOf(const Verdict& verdict) {
  if (verdict.status == Status::Correct) {
    const Timing& timing = verdict.timings.back();
    const double cpu = timing.baseline.cpu;
    return fmt::format(
        "Correct, with {} edges{}.", kEdgesNames.at(static_cast<std::size_t>(verdict.edges)),
        cpu > 0 ? ", and " + formatSpeedRatio(cpu / timing.kernel) + " the CPU engine" : "");
  }
  if (verdict.failure)
    return fmt::format("Wrong in {} of {}.", formatCountOf(verdict.failure->wrong.count(), "cell"),
                       verdict.failure->before.size.text());
  std::string name(nameOf(verdict.status));
  name.front() = static_cast<char>(name.front() - 'a' + 'A');
  const bool logSaysIt = verdict.cause.find("CL_BUILD_PROGRAM_FAILURE") != std::string::npos &&
                         !trimmed(verdict.buildLog).empty();
  return logSaysIt ? name + "." : fmt::format("{}: {}.", name, verdict.cause);
}

std::string inferenceOf(const Verdict& verdict) {
  if (!verdict.inference) return {};
  const Inference& inference = *verdict.inference;
  const Binding& binding = inference.binding;
  const char* items = std::array{"", ", a work-item for each row", ", a work-item for each column",
                                 ", as a single work-item"}
                          .at(static_cast<std::size_t>(binding.item));
  std::string text =
      fmt::format("{} {} {} {}, in {}{}{}{}.{}", binding.name,
                  inference.gaveLife ? "steps" : "most likely steps", cellsOf(binding),
                  binding.has(Role::InPlace)
                      ? "within " + nameOf(binding, Role::InPlace)
                      : "from " + nameOf(binding, Role::In) + " to " + nameOf(binding, Role::Out),
                  binding.dimensions == 1 ? "one dimension" : "two dimensions",
                  binding.rowFirst ? " with the row first" : "", items, otherArgumentsOf(binding),
                  boardOf(binding));

  if (!inference.gaveLife && !inference.guesses.empty())
    text += fmt::format(" What {} should be was not understood.", listOf(inference.guesses));
  return std::string(trimmed(text + " " + caveatsOf(verdict)));
}

std::string caveatsOf(const Verdict& verdict) {
  std::string text =
      verdict.needsWholeGroups ? "It is right only on boards that its work-groups divide." : "";
  if (const auto others = verdict.inference.value_or(Inference{}).others; !others.empty())
    text += fmt::format(" The program also has {}, which {} not checked.", listOf(others),
                        others.size() == 1 ? "was" : "were");
  return std::string(trimmed(text));
}

std::string detailsOf(const Verdict& verdict) {
  if (!verdict.inference) return {};
  const Binding& binding = verdict.binding();
  std::string text;
  if (!binding.local.empty() && !verdict.local.empty() && verdict.local != binding.local)
    text = fmt::format(
        "Work-groups of {} do not suit the board, the kernel or the device, so {} were used.\n\n",
        opencl::describe(binding.local), opencl::describe(verdict.local));
  if (!verdict.diagnosis.empty()) text += verdict.diagnosis + "\n\n";
  if (verdict.failure) text += describe(*verdict.failure);
  if (verdict.lastLaunch && (verdict.failure || verdict.status == Status::Crashed))
    text += (verdict.failure ? "\n" : "") + describe(*verdict.lastLaunch, binding);
  if (!verdict.timings.empty()) text += describe(verdict.timings.back());
  if (!verdict.timings.empty() && verdict.facts)
    text += describe(*verdict.facts, verdict.registers);
  return text;
}

std::string mapOf(const Cells& wrong) {
  constexpr Coord kMostAcross = 96;
  constexpr Coord kMostDown = 24;
  const Point each{divideRoundingUp(wrong.size.columns, kMostAcross),
                   divideRoundingUp(wrong.size.rows, kMostDown)};
  std::vector<std::string> lines(divideRoundingUp(wrong.size.rows, each.y),
                                 std::string(divideRoundingUp(wrong.size.columns, each.x), '.'));
  wrong.forEachPlace([&](Point cell) {
    if (wrong.alive(cell)) lines[cell.y / each.y][cell.x / each.x] = '#';
  });
  return fmt::format("The wrong cells, with {} to a character:\n{}\n", Size{each.x, each.y}.text(),
                     fmt::join(lines, "\n"));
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

}  // namespace lifescope::lab
