#include "core/history/change_log.hpp"

#include <algorithm>

#include "core/life/pattern_size.hpp"

namespace lifescope {

std::vector<Change>::const_iterator ChangeLog::firstAfter(ChangeNumber number) const {
  return std::ranges::upper_bound(changes_, number, {}, &Change::number);
}

const Change& ChangeLog::latestAt(Generation generation) const {
  return *std::prev(std::ranges::upper_bound(changes_.begin() + 1, changes_.end(), generation, {},
                                             &Change::generation));
}

const Change* ChangeLog::after(ChangeNumber number) const {
  const auto next = firstAfter(number);
  return next != changes_.end() ? &*next : nullptr;
}

bool ChangeLog::holds(const Checkpoint& checkpoint) const {
  const auto next = firstAfter(checkpoint.change);
  const Generation generation = checkpoint.board.generation;
  return next != changes_.begin() && std::prev(next)->number == checkpoint.change &&
         generation >= first() && (next == changes_.end() || next->generation >= generation);
}

void ChangeLog::restart(const Board& board, Revision revision) {
  changes_ = {{board.generation, board.laws, {{}, board.pattern}, revision, ++lastNumber_}};
  bytes_ = 0;
}

void ChangeLog::startAt(const Checkpoint& checkpoint) {
  const auto next = firstAfter(checkpoint.change);
  const auto& [laws, pattern, generation] = checkpoint.board;
  Change start{generation, laws, {{}, pattern}, std::prev(next)->revision, checkpoint.change};
  for (const Change& change : std::ranges::subrange(changes_.cbegin(), next))
    bytes_ -= change.bytes;
  *changes_.erase(changes_.begin(), std::prev(next)) = std::move(start);
}

void ChangeLog::append(Change change) {
  change.number = ++lastNumber_;
  change.bytes = sizeof(Change) + bytesOf(change.edit.erased) + bytesOf(change.edit.drawn);
  bytes_ += change.bytes;
  changes_.push_back(std::move(change));
}

std::vector<Change> ChangeLog::replaceAfter(ChangeNumber number, const std::vector<Change>& tail) {
  std::vector<Change> removed(firstAfter(number), changes_.cend());
  changes_.resize(changes_.size() - removed.size());
  changes_.insert(changes_.end(), tail.begin(), tail.end());
  for (const Change& change : removed) bytes_ -= change.bytes;
  for (const Change& change : tail) bytes_ += change.bytes;
  return removed;
}

}  // namespace lifescope
