#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "core/editing/sheet.hpp"
#include "core/simulation/course.hpp"
#include "core/simulation/moment.hpp"

namespace lifescope {

/// What Reset returns to.
struct Start {
  Board board;
  Revision revision = 0;
};

/// All that undoing restores.
struct EditorState {
  Moment moment;
  Selection selection;
  Revision revision = 0;
  Start start;
  Course course{};
};

/// The states to undo and to redo to, within a budget. The oldest are forgotten first.
class History {
 public:
  explicit History(std::uint64_t budgetBytes) : budgetBytes_(budgetBytes) {}

  void setBudget(std::uint64_t bytes);
  /// Forgets what could be redone. False if the state alone is over the budget.
  bool record(std::string label, EditorState before);

  /// Null if there is none.
  const EditorState* previous() const { return past_.top(); }
  const EditorState* next() const { return future_.top(); }
  /// Note that the editor has left `from` for previous(), or for next(). False if there is no room
  /// to remember the way back.
  bool wentBack(EditorState from) { return transfer(past_, future_, std::move(from)); }
  bool wentForward(EditorState from) { return transfer(future_, past_, std::move(from)); }

  /// Note that the editor has returned to previous() for good.
  void forgetPrevious() { past_.pop(); }

  /// Empty if there is nothing to undo, or to redo.
  std::string undoLabel() const { return past_.label(); }
  std::string redoLabel() const { return future_.label(); }
  /// An upper estimate. What states share counts once.
  std::uint64_t bytes() const { return past_.bytes() + future_.bytes(); }

 private:
  class Stack {
   public:
    void push(std::string label, EditorState state);
    void pop();
    void dropBottom();
    const EditorState* top() const { return entries_.empty() ? nullptr : &entries_.back().state; }
    std::string label() const { return entries_.empty() ? "" : entries_.back().label; }
    std::uint64_t bytes() const { return bytes_; }

   private:
    struct Entry {
      std::string label;
      EditorState state;
      std::uint64_t bytes = 0;  // beyond those of the entry below
    };

    std::deque<Entry> entries_;
    std::uint64_t bytes_ = 0;
  };

  bool transfer(Stack& source, Stack& target, EditorState from);
  void trim();

  std::uint64_t budgetBytes_;
  Stack past_;
  Stack future_;
};

}  // namespace lifescope
