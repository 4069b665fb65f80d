#pragma once

#include <cstdint>
#include <string>

#include "core/simulation/history.hpp"
#include "core/simulation/live_board.hpp"
#include "core/simulation/timeline.hpp"

namespace lifescope {

/// What the user did, as the history lists it.
struct Gesture {
  std::string label;
  /// Edits that follow each other with the same number, other than 0, are undone together.
  std::uint64_t number = 0;
  /// Whether it leaves something that the user would want to be asked about before it is lost.
  bool isWork = true;
};

/// All of an open board that is worth keeping.
struct Snapshot {
  Sheet sheet;
  Board start;
  Revision revision = 0;
  Timeline timeline{};
};

/// Makes every change to a live board, and remembers how to undo it.
class Editor {
 public:
  Editor(LiveBoard& board, Notifier notify);
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;
  ~Editor();

  /// Forgets the history. `start` is what Reset returns to.
  void load(const Board& board, const Board& start);
  /// Drops the history, the selection and the start.
  void forget();
  /// Returns to the start, with the edits made before it ran and the present laws.
  void reset();
  /// The edit is clipped to the grid, and to the states of the rule.
  void apply(const Gesture& gesture, const Edit& edit);
  /// An operation, or a whole gesture of them, that leaves the board as it was makes no entry.
  void change(const Gesture& gesture, const Operation& operation, const Progress& progress = {});
  /// If the laws cannot be, or would drop cells outside the grid without leave, it gives a notice
  /// and returns false.
  bool setLaws(const Gesture& gesture, const Laws& laws, bool dropOutside);
  void select(const Pattern& mask) { selection_ = {mask.clipped(board_.laws().grid.area())}; }
  /// The bounding box of the cells or, if there are none, a finite grid.
  void selectAll();

  /// Call before each advance. A run is one entry until endRun(). An edit in the middle of it
  /// starts an entry that takes in the rest, so that one undo returns to just before the edit.
  void noteRunning();
  void endRun() { inRun_ = false; }
  /// How much of `count` can be run before the timeline has a change to make again.
  Generation clearRun(Generation count) const;
  /// Call after each advance, which began at `from`. It makes that change if its time has come.
  void noteAdvanced(Generation from, double seconds);
  /// Moves to another board of the timeline. Moves that follow each other are undone together.
  void arriveAt(const Board& board);
  /// Forgets the timeline's changes after the present, which can be undone.
  void dropFuture();
  void undo();
  void redo();
  /// For undo. Checkpoints may take half as much again.
  void setBudget(std::uint64_t bytes);

  Timeline& timeline() { return timeline_; }

  const History& history() const { return history_; }
  const Pattern& selection() const { return selection_.mask; }
  Revision revision() const { return revision_; }
  Snapshot snapshot() { return {{board_.board(), selection_}, start_.board, revision_, timeline_}; }

 private:
  EditorState state() {
    return {board_.moment(), selection_, revision_, start_, timeline_.course()};
  }
  void restore(const EditorState& state);
  bool continues(const Gesture& gesture) const {
    return gesture.number != 0 && gesture.number == gestureNumber_;
  }
  /// Whether the gesture has come back to the board that it began with.
  bool takesBack(const Gesture& gesture, const Board& result) const;
  void record(const Gesture& gesture, EditorState before);
  void noteEdited(const Gesture& gesture, const Edit& edit);
  void noteRescue(const Rescue& rescue);
  void recordTravel();
  void noteOverBudget(std::string_view what) const;

  LiveBoard& board_;
  Notifier notify_;
  History history_;
  Timeline timeline_;
  Selection selection_;
  Start start_;
  Revision revision_ = 0;
  Revision lastRevision_ = 0;
  std::uint64_t gestureNumber_ = 0;
  bool inRun_ = false;
  bool inTravel_ = false;
};

}  // namespace lifescope
