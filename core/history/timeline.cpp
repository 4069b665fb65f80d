#include "core/history/timeline.hpp"

namespace lifescope {

Checkpoint Timeline::nearest(Generation generation, ChangeNumber upTo) const {
  return withChangesDue(
      checkpoints_.nearest(log_, generation, std::min(upTo, log_.latestAt(generation).number)),
      upTo);
}

Checkpoint Timeline::withChangesDue(Checkpoint found, ChangeNumber upTo) const {
  for (const Change* next = log_.after(found.change);
       next != nullptr && next->generation == found.board.generation && next->number <= upTo;
       next = log_.after(found.change))
    found = {next->madeOn(found.board.pattern), next->number};
  return found;
}

void Timeline::restart(const Board& board, Revision revision) {
  forgetFrom(0);
  replaceStart(board, revision);
}

void Timeline::replaceStart(const Board& board, Revision revision) {
  log_.restart(board, revision);
  populations_ = {};
  last_ = board.generation;
}

void Timeline::startAt(const Checkpoint& checkpoint) {
  log_.startAt(checkpoint);
  checkpoints_.forget(0, log_.first());
  populations_.forgetBefore(log_.first());
}

void Timeline::append(Change change) {
  endAt(change.generation);
  populations_.forgetFrom(change.generation);
  log_.append(std::move(change));
}

std::vector<Change> Timeline::replaceAfter(ChangeNumber number, const std::vector<Change>& tail) {
  std::vector<Change> removed = log_.replaceAfter(number, tail);
  if (!removed.empty()) populations_.forgetFrom(removed.front().generation);
  if (!tail.empty()) populations_.forgetFrom(tail.front().generation);
  return removed;
}

void Timeline::endAt(Generation generation) {
  last_ = generation;
  populations_.forgetFrom(generation + 1);
}

void Timeline::keep(const Checkpoint& checkpoint, std::optional<std::uint64_t> bytes) {
  const Board& board = checkpoint.board;
  if (board.generation <= last_ && log_.latestAt(board.generation).number == checkpoint.change)
    notePopulation({board.generation, board.pattern.population()});
  checkpoints_.keep(log_, checkpoint, bytes);
}

void Timeline::forgetFrom(Generation generation) {
  populations_.forgetFrom(generation);
  checkpoints_.forget(generation, kLastGeneration);
}

}  // namespace lifescope
