#include "core/analysis/settling.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "core/analysis/apgcode.hpp"
#include "core/analysis/identity.hpp"
#include "core/analysis/names.hpp"
#include "core/analysis/objects.hpp"
#include "core/life/pattern_builder.hpp"

namespace lifescope::analysis {
namespace {

constexpr Generation kLongestPeriod = 4096;

void requireCountable(const Pattern& pattern) {
  constexpr Population kMostCells = 30'000'000;
  if (pattern.population() > kMostCells)
    throw Error(fmt::format("more than {} cells are left, which is the limit of a census",
                            formatCount(kMostCells)));
}

/// The period of the population over the next `window` generations, if it has one.
std::optional<Generation> populationPeriod(Session& session, Generation window,
                                           const Progress& progress) {
  std::vector<Population> counts;
  for (; counts.size() < window; advance(session, 1, progress))
    counts.push_back(session.board().totals().population);
  for (Generation period = 1; period <= window / 2; ++period) {
    if (std::ranges::equal(std::span(counts).subspan(period),
                           std::span(counts).first(window - period)))
      return period;
  }
  return std::nullopt;
}

/// The board's cells, in groups that have no effect on each other for `span` generations.
std::vector<Cells> groupsOver(const Board& board, Generation span, Session& session,
                              const Progress& progress) {
  requireCountable(board.pattern);
  return groupsOf(cellsOf(board.pattern), cellsOf(envelopeOf(board, span, session, progress)),
                  Coord{2} * board.laws.rule.range());
}

/// Objects of the same velocity were seen to keep apart for `span` generations. That holds for ever
/// if they have been through all their phases together.
bool neverMeet(const std::vector<Object>& objects, Generation span, Coord reach,
               const Progress& progress) {
  for (const Object& ship : objects) {
    const Drift& drift = ship.orbit->drift;
    if (drift.shift == Point{}) continue;
    progress.report(0);
    for (const Object& other : objects) {
      const Generation both = std::lcm(drift.period, other.orbit->drift.period);
      const bool inStep = both <= span && drift.at(both) == other.orbit->drift.at(both);
      if (!inStep && ship.mayMeet(other, reach)) return false;
    }
  }
  return true;
}

Remains::Tally kindOf(const Orbit& orbit, const Rule& rule, const Names& names) {
  Remains::Tally kind{.label = {}, .drift = orbit.drift, .sample = patternOf(orbit.phases.front())};
  if (ApgcodeSearch::covers(rule)) {
    ApgcodeSearch search(rule.states());
    for (const Cells& phase : orbit.phases) search.addPhase(phase);
    kind.apgcode = search.code(orbit.drift);
    kind.label = names.of(kind.apgcode).empty() ? kind.apgcode : names.of(kind.apgcode);
  } else if (orbit.drift == Drift{}) {
    kind.label = "still life of " + formatCountOf(orbit.phases.front().size(), "cell");
  } else {
    kind.label =
        fmt::format("{} of period {}", orbit.drift.shift == Point{} ? "oscillator" : "spaceship",
                    orbit.drift.period);
  }
  return kind;
}

/// A tally that is being counted.
struct Count {
  Remains::Tally tally;
  PatternBuilder cells{};

  void add(const Cells& object) {
    if (++tally.count <= Remains::kMostPlaces) tally.places.push_back(boundsOf(object));
    for (const Cell& cell : object) cells.set(cell.place(), cell.state);
  }
  Remains::Tally finish() && {
    tally.cells = std::move(cells).build();
    return std::move(tally);
  }
};

/// The objects are placed as they are so many `generations` later.
std::vector<Remains::Tally> censusOf(const std::vector<Object>& objects, Coord generations,
                                     ObjectFinder& finder, const Rule& rule,
                                     const Progress& progress) {
  const Names names(rule);
  std::map<std::string, Count> counts;
  std::map<const Orbit*, std::vector<std::pair<Object, Count*>>> partsOf;
  for (const Object& object : objects) {
    progress.report(0);
    auto& parts = partsOf[object.orbit.get()];
    if (parts.empty()) {
      for (const Object& part : finder.partsOf({object.orbit, {}})) {
        const Remains::Tally kind = kindOf(*part.orbit, rule, names);
        parts.emplace_back(part, &counts.try_emplace(kind.label, Count{kind}).first->second);
      }
    }
    for (const auto& [part, count] : parts)
      count->add(translated(part.after(generations), object.corner));
  }
  std::vector<Remains::Tally> census;
  census.reserve(counts.size());
  for (auto& [label, count] : counts) census.push_back(std::move(count).finish());
  std::ranges::stable_sort(census, std::greater(), &Remains::Tally::count);
  return census;
}

Pattern patternAfter(const std::vector<Object>& objects, Coord generations) {
  PatternBuilder cells;
  for (const Object& object : objects) {
    for (const Cell& cell : object.after(generations)) cells.set(cell.place(), cell.state);
  }
  return std::move(cells).build();
}

Remains settleOnGrid(Session& session, const Progress& progress) {
  const auto found = findCycle(session, kLastGeneration, progress);
  const Cycle* cycle = std::get_if<Cycle>(&found);
  if (cycle == nullptr) throw Error("it does not settle before the last generation");
  const Board& board = cycle->first;
  const Rule& rule = board.laws.rule;
  Remains remains{board.generation, board.pattern.population()};
  // Objects are watched on the unbounded plane, where these triangles would point the other way.
  if (rule.tiling() == Tiling::Triangles && board.laws.pointsUp({})) return remains;
  // A longer look would join each object to the spaceships that pass it.
  constexpr Generation kLongestLook = 32;
  const Generation span = std::min(cycle->drift.period, kLongestLook);
  ObjectFinder finder(rule, board.generation);
  std::vector<Object> objects;
  Count others{{"piece that needs an edge or another piece"}};
  for (const Cells& group : groupsOver(board, span, session, progress)) {
    progress.report(0);
    const auto object = finder.objectOf(group, std::min(cycle->drift.period, kLongestPeriod));
    object ? objects.push_back(*object) : others.add(group);
  }
  remains.census = censusOf(objects, 0, finder, rule, progress);
  if (others.tally.count != 0) remains.census.push_back(std::move(others).finish());
  return remains;
}

Remains settleOnPlane(Session& session, const Progress& progress) {
  constexpr Generation kShortestWindow = 64;
  constexpr Generation kShortestSpan = 8;
  const Rule rule = session.board().laws().rule;
  std::vector marks{session.board().board()};
  ObjectFinder finder(rule, session.board().generation());
  for (Generation span = kShortestSpan;;) {
    const Board mark = marks.back();

    const Generation age = mark.generation - marks.front().generation;
    const Generation window = std::clamp(age / 16, kShortestWindow, 2 * kLongestPeriod);
    if (const auto period = populationPeriod(session, window, progress)) {
      span = std::max(span, *period);
      const std::vector<Cells> groups = groupsOver(mark, span, session, progress);
      std::vector<Object> objects;
      for (const Cells& group : groups) {
        progress.report(0);
        const std::optional<Object> object = finder.objectOf(group, span);
        if (!object) break;
        objects.push_back(*object);
      }
      if (objects.size() == groups.size() &&
          neverMeet(objects, span, Coord{2} * rule.range(), progress)) {
        const auto hasOnlyThose = [&](const Board& board) {
          return board.pattern ==
                 patternAfter(objects, -static_cast<Coord>(mark.generation - board.generation));
        };
        const Board first = earliest(marks, session, hasOnlyThose, progress);
        return {first.generation, first.pattern.population(),
                censusOf(objects, -static_cast<Coord>(mark.generation - first.generation), finder,
                         rule, progress)};
      }
      span =
          std::min(2 * span, window / 2);  // cells can have a longer period than their number has
    }
    // An even way, so that a flipping background is the same at every mark.
    const Generation next = mark.generation + 2 * std::max(window, age / 4);
    advance(session, next - session.board().generation(), progress);
    marks.push_back(session.board().board());
  }
}

}  // namespace

std::string Remains::description(std::size_t kinds) const {
  if (population == 0)
    return fmt::format("It is empty from generation {}.", formatCount(generation));
  std::vector<std::string> items;
  for (const Tally& tally : std::span(census).first(std::min(kinds, census.size())))
    items.push_back(fmt::format("{} × {}", formatCount(tally.count), tally.label));
  if (census.size() > kinds)
    items.push_back("and " + formatCountOf(census.size() - kinds, "other kind"));
  return fmt::format("It {} generation {} with {}{}{}.",
                     already ? "has already settled by" : "settles at", formatCount(generation),
                     formatCountOf(population, "cell"), items.empty() ? "" : ": ",
                     fmt::join(items, ", "));
}

Remains settle(const Board& board, const SimulationSetup& setup, const Progress& progress) {
  Session session(unwatched(setup));
  require(session.load(withoutMarks(board)));

  Remains remains = (board.laws.grid.unbounded() ? settleOnPlane : settleOnGrid)(session, progress);
  remains.already = remains.generation == board.generation;
  return remains;
}

}  // namespace lifescope::analysis
