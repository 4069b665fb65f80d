#include "core/history/checkpoints.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "core/life/pattern_size.hpp"

namespace lifescope {

Checkpoint Checkpoints::nearest(const ChangeLog& log, Generation generation,
                                ChangeNumber change) const {
  for (auto group = std::reverse_iterator(groups_.upper_bound(generation)); group != groups_.rend();
       ++group) {
    const std::map<ChangeNumber, Board>& boards = group->second.boards;
    for (auto each = std::reverse_iterator(boards.upper_bound(change)); each != boards.rend();
         ++each) {
      if (Checkpoint found{each->second, each->first}; log.holds(found)) return found;
    }
  }
  const Change& start = log.changes().front();
  return {start.madeOn({}), start.number};
}

std::uint64_t Checkpoints::bytes() const {
  return bytes_ - (groups_.contains(focus_) ? groups_.at(focus_).bytesOfFirst : 0);
}

void Checkpoints::setBudget(const ChangeLog& log, std::uint64_t bytes) {
  budgetBytes_ = bytes;
  thin(log);
}

void Checkpoints::keep(const ChangeLog& log, const Checkpoint& checkpoint,
                       std::optional<std::uint64_t> bytes) {
  const Board& board = checkpoint.board;
  const Change& start = log.changes().front();
  const auto known = groups_.find(board.generation);
  const Pattern* older = board.generation == start.generation ? &start.edit.drawn : nullptr;
  if (known != groups_.end()) {
    if (known->second.boards.contains(checkpoint.change)) return;
    older = &known->second.boards.rbegin()->second.pattern;
  }
  if (!bytes) bytes = bytesOf(board.pattern, older != nullptr ? *older : Pattern());
  const std::uint64_t added = sizeof(Checkpoint) + *bytes;
  Group& group = groups_[focus_ = board.generation];
  if (group.boards.empty()) group.bytesOfFirst = added;
  group.boards[checkpoint.change] = board;
  group.bytes += added;
  bytes_ += added;
  thin(log);
}

void Checkpoints::forget(Generation first, Generation last) {
  for (auto each = groups_.lower_bound(first); each != groups_.end() && each->first <= last;)
    each = drop(each);
}

Checkpoints::Groups::iterator Checkpoints::drop(Groups::iterator group) {
  constexpr std::uint64_t kSlowToFree = 32 << 20;  // it would show as a stutter
  bytes_ -= group->second.bytes;
  if (group->second.bytes > kSlowToFree) {
    freeing_ = std::async(std::launch::async,
                          [boards = std::move(group->second.boards), earlier = freeing_]() mutable {
                            boards.clear();
                            earlier = {};
                          });
  }
  return groups_.erase(group);
}

void Checkpoints::thin(const ChangeLog& log) {
  constexpr std::size_t kMostGenerations = 256;
  while (bytes() > budgetBytes_ || groups_.size() > kMostGenerations) {
    // The gaps come to grow as the root of their distance.
    auto cheapest = groups_.begin();
    double leastLoss = std::numeric_limits<double>::max();
    Generation before = std::min(log.first(), cheapest->first);
    for (auto each = groups_.begin(); each != groups_.end(); before = each++->first) {
      // The furthest has nothing after it, and is where a run that was left had got to.
      const Generation gap = std::next(each) == groups_.end() ? 2 * (each->first - before)
                                                              : std::next(each)->first - before;
      const auto [low, high] = std::minmax(each->first, focus_);
      const double loss = static_cast<double>(gap) / std::sqrt(static_cast<double>(high - low + 1));
      if (each->first == focus_ || loss >= leastLoss) continue;
      leastLoss = loss;
      cheapest = each;
    }
    drop(cheapest);
  }
}

}  // namespace lifescope
