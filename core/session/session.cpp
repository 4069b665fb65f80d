#include "core/session/session.hpp"

#include <bit>
#include <utility>

#include "core/editing/clip.hpp"

namespace lifescope {
namespace {

Population countUnder(const Pattern& mask, const Frame& frame) {
  Population count = 0;
  mask.forEachTile([&](Point position, const Tile& tile) {
    const Bitmap selected = tile.occupied();
    for (int y = 0; y < kTileSide; ++y) {
      for (Word row = selected[y]; row != 0; row &= row - 1) {
        count += frame.at(position * kTileSide + Point{std::countr_zero(row), y}) != 0 ? 1 : 0;
      }
    }
  });
  return count;
}

}  // namespace

Session::Session(SimulationSetup setup, Policy policy, ReplayerListener listener)
    : policy_(policy),
      notify_(listener.onNotice),
      board_(timeline_, std::move(setup), policy,
             {std::move(listener.onNotice), std::move(listener.onPreparing),
              std::bind_front(&Session::makeEditsEarly, this)}) {
  history_.setBudget(board_.setup().budget.undoBytes());
  stayWithinBudget();
}

Refusal Session::load(const Board& board, const Provenance& provenance) {
  stop();
  board_.collect(true);
  history_.clear();
  // Work that was recovered is in no file, and nor is its start.
  const bool recovered = provenance.recoveredStart.has_value();
  touched_ = false;
  saved_ = {{}, {}, board.generation};
  timeline_.restart(board, recovered ? nextRevision(true) : Revision{});
  selection_ = {};
  if (policy_.keepsPast)
    start_ = {provenance.recoveredStart.value_or(board),
              recovered ? nextRevision(true) : Revision{}};
  hasFile_ = provenance.hasFile;
  gesture_ = 0;
  inTravel_ = false;
  board_.moveTo(timeline_.nearest(board.generation));
  return board_.refusal();
}

void Session::setBudget(const MemoryBudget& budget) {
  seek_.reset();
  history_.setBudget(budget.undoBytes());
  stayWithinBudget();
  board_.setBudget(budget);
}

void Session::stayWithinBudget() {
  if (history_.trim(board_.rightUpTo())) return;
  const Board present = board_.checkedBoard();
  timeline_.startAt({present, timeline_.log().latestAt(present.generation).number});
  history_.trim(present.generation);
}

Totals Session::count() {
  const Totals totals = board_.totals();
  timeline_.notePopulation({board_.generation(), totals.population});
  return totals;
}

std::optional<Population> Session::selectedPopulation(bool mayWait) {
  constexpr Coord kLongestSideDrawn = 1024;
  const Pattern mask = selection_.mask;
  if (mask.empty()) return 0;
  const Totals all = board_.totals();
  if (isRectangle(mask) && mask.bounds().contains(all.bounds)) return all.population;
  if (!board_.snapshots().present()) {
    const Rect box = mask.bounds().intersected(all.bounds);
    if (std::max(box.width(), box.height()) <= kLongestSideDrawn)
      return countUnder(mask.clipped(box), board_.render({box, 0}));
    if (!mayWait) return std::nullopt;
  }
  return board_.board().pattern.within(mask).population();
}

void Session::snapshot(const std::function<void(Snapshot)>& receive) {
  board_.request([receive, rest = Snapshot{{{}, selection_}, start_.board, mark(), timeline_}](
                     const Board& board) {
    Snapshot snapshot = rest;
    snapshot.sheet.board = board;
    snapshot.mark.generation = board.generation;  // a rescue may have come between
    receive(std::move(snapshot));
  });
}

Revision Session::nextRevision(bool hasWork) {
  touched_ = touched_ || hasWork || hasFile_;
  return {++revisions_, hasWork};
}

SaveMark Session::mark() const {
  const ChangeLog& log = timeline_.log();
  return {log.latestAt(board_.generation()).revision, log.newest().revision, board_.generation()};
}

bool Session::modified() const {
  const SaveMark now = mark();
  if (!hasFile_) return now.logged.hasWork;
  // A file can be run on from, but not back from.
  return now.made != saved_.made || now.logged != saved_.logged ||
         now.generation < saved_.generation;
}

void Session::noteSaved(const SaveMark& mark) {
  saved_ = mark;
  hasFile_ = true;
}

}  // namespace lifescope
