#include "core/simulation/editor.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/board/states.hpp"
#include "core/editing/operations.hpp"

namespace lifescope {
namespace {

using Kind = RunnerNotice::Kind;

/// A board that has edits still ahead of it is like no saved one, so that they are not lost
/// unasked.
Revision revisionAt(Generation generation, const Course& course, Revision& lastRevision) {
  const Revision revision = course.latestAt(generation).revision;
  return revision == course.latestAt(kLastGeneration).revision ? revision : ++lastRevision;
}

}  // namespace

Editor::Editor(LiveBoard& board, Notifier notify)
    : board_(board), notify_(std::move(notify)), history_(0) {
  board_.onRescue([this](const Rescue& rescue) { noteRescue(rescue); });
  forget();
}

Editor::~Editor() {
  board_.onRescue({});
}

void Editor::noteRescue(const Rescue& rescue) {
  timeline_.forgetFrom(rescue.rightUpTo + 1);
  // The edits since have been made again on right cells, and are undone with the run.
  while (rescue.cellsWereWrong && history_.previous() != nullptr &&
         history_.previous()->moment.base.generation > rescue.rightUpTo) {
    history_.forgetPrevious();
    gestureNumber_ = 0;
  }
  if (rescue.early.empty()) return;
  // They leave their old places on the course, or the run would make them again there.
  Course course = timeline_.course();
  for (const Edit& edit : rescue.early)
    course.add({rescue.resumedAt, board_.laws(), edit, revision_});
  timeline_.follow(course);
  notify_({Kind::Information, fmt::format("The latest edits were made at generation {}, since "
                                          "running to their own would take too long",
                                          formatCount(rescue.resumedAt))});
}

void Editor::load(const Board& board, const Board& start) {
  forget();
  start_ = {start};
  timeline_.follow(Course(board));
  board_.load(board);
}

void Editor::forget() {
  history_ = History(0);
  timeline_ = Timeline();
  setBudget(board_.setup().budget.undoBytes());
  selection_ = {};
  start_ = {};
  revision_ = 0;
  gestureNumber_ = 0;
  inRun_ = inTravel_ = false;
}

void Editor::setBudget(std::uint64_t bytes) {
  history_.setBudget(bytes);
  timeline_.setBudget(bytes / 2);
}

void Editor::reset() {
  if (board_.generation() == start_.board.generation &&
      timeline_.course().nextAfter(board_.generation()) == nullptr)
    return;
  EditorState before = state();
  const Board board = editing::withLaws({start_.board}, board_.laws()).board;
  board_.become({board});
  record({"Reset"}, std::move(before));
  selection_.lifted.reset();
  if (board.laws == start_.board.laws &&
      std::exchange(revision_, start_.revision) != start_.revision) {
    notify_({Kind::Remark,
             "Reset leaves out the edits made since the run began. Undo brings them back"});
  }
  // A run that nothing has changed is still the board's future.
  const Course& course = timeline_.course();
  if (course.start() != board || course.nextAfter(course.first()) != nullptr)
    timeline_.follow(Course(board, revision_));
  const Pattern& cells = start_.board.pattern;
  const Population lost = cells.population() - cells.clipped(board.laws.grid.area()).population();
  if (lost != 0) {
    notify_({Kind::Information, fmt::format("The grid leaves out {} of the starting pattern",
                                            formatCountOf(lost, "cell"))});
  }
}

void Editor::apply(const Gesture& gesture, const Edit& edit) {
  const Edit inside = Edit{edit.erased, fittedTo(edit.drawn, board_.laws().rule)}.clipped(
      board_.laws().grid.area());
  if (inside.erased.empty() && inside.drawn.empty()) return;
  const auto before = continues(gesture) ? std::nullopt : std::optional(state());
  if (before && before->moment.settled()) {
    const Pattern& cells = before->moment.base.pattern;
    if (inside.appliedTo(cells) == cells) return;
  }
  board_.apply(inside);
  if (before) record(gesture, *before);
  selection_.lifted.reset();
  noteEdited(gesture, inside);
}

void Editor::change(const Gesture& gesture, const Operation& operation, const Progress& progress) {
  const Sheet old{board_.board(), selection_};
  Sheet changed;
  try {
    changed = operation(old, progress);
  } catch (const Cancelled&) {
    return;
  } catch (const Error& error) {
    notify_({Kind::Remark, error.what()});
    return;
  }
  if (takesBack(gesture, changed.board)) {
    restore(*history_.previous());
    history_.forgetPrevious();
  } else if (changed.board != old.board) {
    EditorState before = state();
    const Edit difference = Edit::between(old.board.pattern, changed.board.pattern);
    board_.become({changed.board}, difference);
    if (!continues(gesture)) record(gesture, std::move(before));
    noteEdited(gesture, difference);
  }
  selection_ = changed.selection;
}

bool Editor::takesBack(const Gesture& gesture, const Board& result) const {
  const EditorState* before = history_.previous();
  return continues(gesture) && before != nullptr && before->moment.settled() &&
         before->moment.base == result;
}

bool Editor::setLaws(const Gesture& gesture, const Laws& laws, bool dropOutside) {
  try {
    laws.check();
  } catch (const Error& error) {
    notify_({Kind::Information, error.what()});
    return false;
  }
  const Pattern cells = board_.checkedBoard().pattern;
  const Population inside = cells.clipped(laws.grid.area()).population();
  const Population lost = cells.population() - inside;
  if (lost != 0 && !dropOutside) {
    notify_({Kind::CellsOutside,
             fmt::format("The grid was not changed: {} would leave out {}", laws.grid.description(),
                         formatCountOf(lost, "cell")),
             laws});
    return false;
  }
  change(gesture, [&](const Sheet& sheet, const Progress& /*progress*/) {
    return editing::withLaws(sheet, laws);
  });
  if (const Population kept = board_.board().pattern.population(); kept < inside) {
    notify_({Kind::Remark, fmt::format("{} in states that {} lacks went. Undo brings them back",
                                       formatCountOf(inside - kept, "cell"), laws.rule.text())});
  }
  return true;
}

void Editor::selectAll() {
  const Rect bounds = board_.totals().bounds;
  const Grid& grid = board_.laws().grid;
  select(Pattern::filled(bounds.empty() && grid.finite() ? grid.area() : bounds));
}

void Editor::noteRunning() {
  if (!std::exchange(inRun_, true)) record({"Run"}, state());
  selection_.lifted.reset();
}

Generation Editor::clearRun(Generation count) const {
  return timeline_.course().clearRun(board_.generation(), count);
}

void Editor::noteAdvanced(Generation from, double seconds) {
  if (const Course::Change* due = timeline_.course().dueAt(board_.generation(), from)) {
    if (due->laws == board_.laws()) {
      board_.apply(due->edit);
    } else {
      board_.become({due->madeOn(board_.board().pattern)});
      select(selection_.mask);
    }
    revision_ = revisionAt(due->generation, timeline_.course(), lastRevision_);
  }
  timeline_.reach(board_.generation());
  timeline_.noteStepping(seconds, [this] { return board_.board(); });
}

void Editor::recordTravel() {
  if (!inTravel_) record({"Move in Time"}, state());
  inTravel_ = true;
  inRun_ = false;
}

void Editor::arriveAt(const Board& board) {
  if (board.generation == board_.generation()) return;
  recordTravel();
  timeline_.keep(board);
  board_.become({board});
  select(selection_.mask);
  revision_ = revisionAt(board.generation, timeline_.course(), lastRevision_);
}

void Editor::dropFuture() {
  Course course = timeline_.course();
  if (course.nextAfter(board_.generation()) == nullptr) return;
  inTravel_ = false;
  recordTravel();
  course.endAt(board_.generation());
  timeline_.follow(course);
}

void Editor::undo() {
  if (history_.previous() == nullptr) return;
  EditorState now = state();
  if (history_.previous() == nullptr) return;  // fetching has found wrong cells
  restore(*history_.previous());
  if (!history_.wentBack(std::move(now))) noteOverBudget("redone");
}

void Editor::redo() {
  if (history_.next() == nullptr) return;
  EditorState now = state();
  restore(*history_.next());
  if (!history_.wentForward(std::move(now))) noteOverBudget("undone");
}

void Editor::restore(const EditorState& state) {
  board_.become(state.moment);
  selection_ = state.selection;
  revision_ = state.revision;
  start_ = state.start;
  Course course = state.course;
  course.reach(board_.generation());
  if (!course.partingFrom(timeline_.course())) course.reach(timeline_.course().last());
  timeline_.follow(course);
  gestureNumber_ = 0;
  inRun_ = inTravel_ = false;
}

void Editor::record(const Gesture& gesture, EditorState before) {
  gestureNumber_ = gesture.number;
  inTravel_ = false;
  if (!history_.record(gesture.label, std::move(before))) noteOverBudget("undone");
}

void Editor::noteOverBudget(std::string_view what) const {
  notify_({Kind::Information,
           fmt::format("This cannot be {}: the board is larger than the undo budget of {}", what,
                       formatBytes(board_.setup().budget.undoBytes()))});
}

void Editor::noteEdited(const Gesture& gesture, const Edit& edit) {
  if (gesture.isWork) revision_ = ++lastRevision_;
  Course course = timeline_.course();
  course.add({board_.generation(), board_.laws(), edit, revision_});
  timeline_.follow(course);
  if (board_.generation() == start_.board.generation) start_ = {board_.board(), revision_};
}

}  // namespace lifescope
