#include "core/lab/diagnosis.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <bit>

#include "core/rules/names.hpp"
#include "core/rules/rule.hpp"

#include <functional>
#include <utility>

namespace lifescope::lab {
namespace {

class Diagnosis {
 public:
  Diagnosis(Remote& remote, const Binding& binding, const Examination& failed)
      : remote_(remote), binding_(binding), failed_(failed), work_(remote.work().value()) {}

  std::string find() {
    if (std::cmp_not_equal(failed_.generations, binding_.generations))
      return "One launch is right, but it cannot go on from its own output.";
    for (const auto test :
         {&Diagnosis::inPlace, &Diagnosis::varying, &Diagnosis::unprepared, &Diagnosis::sizes,
          &Diagnosis::leftOut, &Diagnosis::onlyEdges, &Diagnosis::groupBorders,
          &Diagnosis::transposed, &Diagnosis::otherRule}) {
      if (std::string found = (this->*test)(); !found.empty()) return found;
    }
    return {};
  }

 private:
  Size size() const { return failed_.before.size; }

  bool isNearEdge(Point cell, Coord further = 0) const {
    const auto reach = static_cast<Coord>(failed_.generations) + further;
    return std::min({cell.x, cell.y, size().columns - 1 - cell.x, size().rows - 1 - cell.y}) <
           reach;
  }

  bool allWrongCells(const std::function<bool(Point)>& are) const {
    bool all = true;
    failed_.wrong.forEachPlace(
        [&](Point cell) { all = all && (!failed_.wrong.alive(cell) || are(cell)); });
    return all;
  }

  std::optional<Examination> attempt(const Binding& binding, const Cells& before) {
    try {
      return examine(remote_, binding, before);
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  bool isRightWith(const Binding& binding, Size board) {
    const auto found = attempt(binding, soupOf(board, 7));
    return found && found->isRight();
  }

  std::string inPlace() {
    if (!binding_.has(Role::InPlace) && !failed_.result.inputChanged) return {};
    return "It updates the board in place, so some cells see their neighbours' next generation. "
           "Read one buffer, and write only another.";
  }

  std::string varying() {
    constexpr int kRuns = 4;

    std::optional<Cells> first;
    for (int run = 0; run < kRuns; ++run) {
      const auto again = attempt(binding_, failed_.before);
      if (!again) return {};
      if (first && *first != again->result.alive)
        return "It gives different cells from run to run. Look for a missing barrier, or for "
               "memory that is read before it is written.";
      first = again->result.alive;
    }
    return {};
  }

  std::string unprepared() {
    using Output = drivers::questions::LoadCells::Output;
    if (failed_.result.unwritten != failed_.wrong) return {};
    Binding prepared = binding_;
    for (const auto& [output, words] :
         {std::pair(Output::Copied,
                    "the cells that change. If your host copies the board into the output first, "
                    "say output=copied"),
          {Output::Cleared,
           "the live cells. If your host clears the output first, say output=cleared"}}) {
      prepared.output = output;
      if (isRightWith(prepared, size()))
        return fmt::format("It writes only {} in the settings.", words);
    }
    return {};
  }

  std::string leftOut() {
    if (failed_.result.unwritten != failed_.wrong) return {};
    return allWrongCells([this](Point cell) { return isNearEdge(cell); })
               ? "It never writes some cells at the edges. Look at the test that keeps its "
                 "work-items within the board."
               : "Every cell that it writes is right, but it never writes the others.";
  }

  std::string sizes() {
    constexpr Size kPowers{128, 64};
    constexpr Size kSquare{160, 160};
    constexpr Size kSquarePowers{64, 64};
    const Size first = binding_.suited({96, 40}, true);
    // A slip at a corner comes and goes with the soup, whatever the size.
    constexpr Population kFewestTelling = 5;
    if (binding_.size || failed_.wrong.count() < kFewestTelling || isRightWith(binding_, size()))
      return {};
    if (isRightWith(binding_, first))
      return size() == first
                 ? ""
                 : fmt::format(
                       "It is right on a board of {}, but not on this one. Look for an index that "
                       "overflows, or for what takes a side to be a multiple of something.",
                       first.text());
    Binding square = binding_;
    square.square = true;
    if (!binding_.square && isRightWith(binding_, square.suited(kSquare, true)))
      return "It is right on a square board, so somewhere it has rows and columns swapped.";
    const bool onlyPowers = isRightWith(binding_, binding_.suited(kPowers, true)) ||
                            isRightWith(binding_, kSquarePowers);
    return onlyPowers
               ? "It is right where the sides are powers of two, and not on others. A mask, or the "
                 "remainder of an unsigned number that has gone below 0, does that. If one size is "
                 "all that you need, say so in the settings, as in size=1024x1024."
               : "";
  }

  std::string onlyEdges() {
    if (std::min(size().columns, size().rows) < 8 ||
        !allWrongCells([this](Point cell) { return isNearEdge(cell, 1); }))
      return {};
    if (!allWrongCells([this](Point cell) { return isNearEdge(cell); }))
      return "All the wrong cells are at the edges or next to them. Look for a test that is out by "
             "one, such as > for >=.";
    if (binding_.edges)
      return fmt::format("All the wrong cells are at the edges, which were to be {}.",
                         kEdgesNames.at(static_cast<std::size_t>(*binding_.edges)));
    const bool corners = allWrongCells([this](Point cell) {
      return cell.x % (size().columns - 1) == 0 && cell.y % (size().rows - 1) == 0;
    });
    return fmt::format(
        "All the wrong cells are at the {}, which should all wrap or all be dead. The kernel came "
        "nearest to {} edges.",
        corners ? "corners" : "edges", failed_.wraps() ? "wrapped" : "dead");
  }

  std::string groupBorders() {
    constexpr Coord kLeastTellingSide = 4;
    opencl::Extent group = work_.local();
    if (group.empty() || binding_.item != Binding::Item::Cell) return {};
    for (std::size_t& side : group) side -= binding_.overlap;
    if (binding_.rowFirst) std::ranges::reverse(group);
    const Coord across = static_cast<Coord>(group.front()) * binding_.cellsPerItem();
    const Coord down =
        group.size() == 2 ? static_cast<Coord>(group.back()) * binding_.rowsPerItem : 0;
    const auto isBorder = [](Coord place, Coord side) {
      return side >= kLeastTellingSide && (place % side == 0 || place % side == side - 1);
    };
    const bool only = allWrongCells([&](Point cell) {
      return isNearEdge(cell) ||
             isBorder(down == 0 ? cell.y * size().columns + cell.x : cell.x, across) ||
             isBorder(cell.y, down);
    });
    return only ? fmt::format(
                      "All the wrong cells are at the borders of its work-groups of {}. Look at "
                      "how a group gets the cells just outside it.",
                      opencl::describe(work_.local()))
                : "";
  }

  std::string transposed() {
    bool all = failed_.result.odd.count() == 0;
    failed_.expected.forEachPlace([&](Point cell) {
      const Coord place = cell.x * size().rows + cell.y;
      all = all && failed_.expected.alive(cell) ==
                       failed_.result.alive.alive({place % size().columns, place / size().columns});
    });
    return all ? "It makes the right cells, but writes them with rows and columns swapped." : "";
  }

  /// Empty unless each neighbourhood away from the edges always has the same outcome.
  std::optional<NearTable> tableShown() {
    constexpr std::uint64_t kBoards = 8;
    NearTable table;
    Transitions seen;
    bool steady = true;
    for (std::uint64_t seed = 1; seed <= kBoards && steady && !seen.all(); ++seed) {
      const auto found = attempt(binding_, soupOf(size(), seed));
      if (!found || found->result.odd.count() != 0) return std::nullopt;
      found->before.forEachPlace([&](Point cell) {
        if (isNearEdge(cell)) return;
        const Cells3x3 square = found->before.around(cell, true);
        const bool lives = found->result.alive.alive(cell);
        steady = steady && (!seen[square] || table.transitions[square] == lives);
        seen.set(square);
        table.transitions[square] = lives;
      });
    }
    return steady && seen.all() && table != NearTable() ? std::optional(table) : std::nullopt;
  }

  std::string otherRule() {
    constexpr std::array kNeighbours{"south-east", "south",      "south-west", "east",      "",
                                     "west",       "north-east", "north",      "north-west"};
    const std::optional<NearTable> table = binding_.generations == 1 ? tableShown() : std::nullopt;
    if (!table) return {};
    if (table->transitions.none() || table->transitions.all())
      return table->transitions.none() ? "Every cell dies." : "Every cell lives.";
    if (!table->isTotalistic()) {
      for (std::size_t bit = 0; bit < kNeighbours.size(); ++bit) {
        bool matters = 1U << bit == kCentre;
        for (Cells3x3 square = 0; square < kArrangements; ++square)
          matters |= table->transitions[square] != table->transitions[square ^ 1U << bit];
        if (!matters)
          return fmt::format("It never counts the neighbour to the {}.", kNeighbours.at(bit));
      }
      return "It follows another rule, in which it matters which neighbours are alive and not only "
             "how many.";
    }
    const Rule rule = Rule::of(*table);
    const auto named = std::ranges::find_if(
        namedRules(), [&](const NamedRule& each) { return each.rule == rule.text(); });
    return fmt::format(
        "It computes another rule, {}{}.{}", rule.text(),
        named != namedRules().end() ? fmt::format(" ({})", named->name) : "",
        rule.text() == "B3/S12" ? " It counts a cell among its own neighbours." : "");
  }

  Remote& remote_;
  const Binding& binding_;
  const Examination& failed_;
  opencl::WorkSize work_;
};

}  // namespace

std::string diagnose(Remote& remote, const Binding& binding, const Examination& failed) {
  return Diagnosis(remote, binding, failed).find();
}

}  // namespace lifescope::lab
