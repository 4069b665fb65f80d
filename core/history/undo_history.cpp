#include "core/history/undo_history.hpp"

#include <span>
#include <utility>

#include "core/life/pattern_size.hpp"

namespace lifescope {
namespace {

std::uint64_t bytesBeyond(const UndoState& state, const UndoState& older) {
  const Selection::Lifted lifted = state.selection.lifted.value_or(Selection::Lifted{});
  const Selection::Lifted before = older.selection.lifted.value_or(Selection::Lifted{});
  return bytesOf(state.start.board.pattern, older.start.board.pattern) +
         bytesOf(state.selection.mask, older.selection.mask) + bytesOf(lifted.cells, before.cells) +
         bytesOf(lifted.beneath,
                 before.beneath.empty() ? state.start.board.pattern : before.beneath);
}

}  // namespace

void UndoHistory::push(Stack& stack, Entry entry) {
  entry.bytes =
      sizeof(Entry) + bytesBeyond(entry.state, stack.empty() ? UndoState{.start = entry.state.start}
                                                             : stack.back().state);
  for (const Change& change : entry.tail) entry.bytes += change.bytes;
  entry.bytes += std::span(entry.populations).size_bytes();
  entryBytes_ += entry.bytes;
  stack.push_back(std::move(entry));
}

void UndoHistory::record(std::string label, UndoState before) {
  forgetRedo();
  push(past_,
       {std::move(label), std::move(before), timeline_.last(), timeline_.log().newest().number});
}

void UndoHistory::cutAfter(ChangeNumber number) {
  std::vector<Change> removed = timeline_.replaceAfter(number, {});
  if (past_.empty() || number >= past_.back().shared) return;
  Entry& entry = past_.back();
  std::erase_if(removed, [&](const Change& change) { return change.number > entry.shared; });
  for (const Change& change : removed) {
    entry.bytes += change.bytes;
    entryBytes_ += change.bytes;
  }
  entry.tail.insert(entry.tail.begin(), removed.begin(), removed.end());
  entry.shared = number;
}

void UndoHistory::keepPopulationsFrom(Generation generation) {
  if (past_.empty()) return;
  Entry& entry = past_.back();
  if (!entry.tail.empty() || entry.shared != timeline_.log().newest().number) return;
  entry.populations = timeline_.populations().from(generation);
  entry.bytes += std::span(entry.populations).size_bytes();
  entryBytes_ += std::span(entry.populations).size_bytes();
}

void UndoHistory::endAt(Generation generation) {
  keepPopulationsFrom(generation);
  cutAfter(timeline_.log().latestAt(generation).number);
  timeline_.endAt(generation);
}

void UndoHistory::add(Change change) {
  endAt(change.generation);
  // The parts of a drag would otherwise each keep all that they moved.
  const std::vector<Change>& changes = timeline_.log().changes();
  if (const Change& newest = changes.back();
      !past_.empty() && newest.number > past_.back().shared &&
      newest.generation == change.generation && changes.size() > 1) {
    change.edit = {newest.edit.erased.united(change.edit.erased),
                   change.edit.appliedTo(newest.edit.drawn)};
    cutAfter(changes[changes.size() - 2].number);
  }
  timeline_.append(std::move(change));
}

void UndoHistory::restart(const Board& board, Revision revision) {
  keepPopulationsFrom(0);
  cutAfter(0);
  timeline_.replaceStart(board, revision);
}

UndoState UndoHistory::transfer(Stack& source, Stack& target, UndoState now) {
  Entry entry = std::move(source.back());
  source.pop_back();
  entryBytes_ -= entry.bytes;
  const Generation last = timeline_.last();
  const PopulationLog counted = timeline_.populations();
  std::vector<Change> tail = timeline_.replaceAfter(entry.shared, entry.tail);
  // With the same log, all that has been run since is still the board's future.
  if (!tail.empty() || !entry.tail.empty()) timeline_.endAt(entry.last);
  timeline_.reach(entry.state.generation);
  const auto& kept = timeline_.populations().samples();
  std::vector lost = counted.from(kept.empty() ? 0 : kept.back().generation + 1);
  for (const PopulationLog::Sample& sample : entry.populations) timeline_.notePopulation(sample);
  push(target, {std::move(entry.label), std::move(now), last, entry.shared, std::move(tail),
                std::move(lost)});
  return std::move(entry.state);
}

void UndoHistory::forgetRedo() {
  for (const Entry& entry : std::exchange(future_, {})) entryBytes_ -= entry.bytes;
}

void UndoHistory::clear() {
  past_ = future_ = {};
  entryBytes_ = 0;
}

void UndoHistory::forgetOldest(Generation latestStart) {
  // Several at a time, since each look for a new start goes through all the rest.
  for (std::size_t count = 1 + past_.size() / 8; count > 0; --count, past_.pop_front())
    entryBytes_ -= past_.front().bytes;
  Generation earliest = latestStart;
  ChangeNumber shared = Timeline::kEveryChange;
  for (const Stack* stack : {&past_, &future_}) {
    for (const Entry& entry : *stack) {
      earliest = std::min(earliest, entry.state.generation);
      shared = std::min(shared, entry.shared);
    }
  }
  if (shared >= timeline_.log().changes().front().number)
    timeline_.startAt(timeline_.nearest(earliest, shared));
}

bool UndoHistory::trim(Generation latestStart) {
  const auto used = [this] { return entryBytes_ + timeline_.log().bytes(); };
  const std::uint64_t most = budgetBytes_ / 4 * 3;
  while (used() > most && !past_.empty()) forgetOldest(latestStart);
  if (used() > most) forgetRedo();
  timeline_.setCheckpointBudget(budgetBytes_ - std::min(used(), budgetBytes_));
  return used() <= most;
}

}  // namespace lifescope
