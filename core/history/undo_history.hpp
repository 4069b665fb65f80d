#pragma once

#include <deque>
#include <string>

#include "core/editing/sheet.hpp"
#include "core/history/timeline.hpp"

namespace lifescope {

/// What Reset returns to.
struct Start {
  Board board;
  Revision revision{};
};

/// What undoing restores besides the log. It has no cells of the present, which the log gives.
struct UndoState {
  Generation generation = 0;
  Selection selection{};
  Start start{};
};

/// Makes every change to a timeline's log, and keeps what that pushed out, so that it can be
/// undone. The two stay within one budget, of which checkpoints get what is left.
class UndoHistory {
 public:
  explicit UndoHistory(Timeline& timeline) : timeline_(timeline) {}

  /// Empty if there is nothing to undo, or to redo.
  std::string undoLabel() const { return past_.empty() ? "" : past_.back().label; }
  std::string redoLabel() const { return future_.empty() ? "" : future_.back().label; }
  /// An upper estimate, with the timeline's.
  std::uint64_t bytes() const { return entryBytes_ + timeline_.bytes(); }

  /// Begins an entry, which takes in all that follows, and forgets what could be redone.
  void record(std::string label, UndoState before);
  /// The changes after its generation go.
  void add(Change change);
  void endAt(Generation generation);
  /// The log begins anew.
  void restart(const Board& board, Revision revision);

  /// These put the log back, and return the state that goes with it. There must be such an entry.
  UndoState undo(UndoState now) { return transfer(past_, future_, std::move(now)); }
  UndoState redo(UndoState now) { return transfer(future_, past_, std::move(now)); }
  void forgetRedo();
  void clear();

  void setBudget(std::uint64_t bytes) { budgetBytes_ = bytes; }
  /// Forgets the oldest entries, and the part of the log that only they need, as far as the budget
  /// asks, but nothing after `latestStart`. False if that is not enough.
  bool trim(Generation latestStart);

 private:
  struct Entry {
    std::string label;
    UndoState state;
    Generation last = 0;
    ChangeNumber shared = 0;     ///< Up to here, its log is the one that follows it.
    std::vector<Change> tail{};  ///< The rest of its log.
    /// Those that were counted along its log, from where the one that follows it differs.
    std::vector<PopulationLog::Sample> populations{};
    std::uint64_t bytes = 0;
  };
  using Stack = std::deque<Entry>;

  void push(Stack& stack, Entry entry);
  UndoState transfer(Stack& source, Stack& target, UndoState now);
  void cutAfter(ChangeNumber number);
  /// For the newest entry, before its log is first changed there.
  void keepPopulationsFrom(Generation generation);
  void forgetOldest(Generation latestStart);

  Timeline& timeline_;
  Stack past_;
  Stack future_;
  std::uint64_t entryBytes_ = 0;
  std::uint64_t budgetBytes_ = 0;
};

}  // namespace lifescope
