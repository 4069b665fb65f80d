#pragma once

#include <cstdint>
#include <vector>

#include "core/board/board.hpp"

namespace lifescope {

/// Names a state of the board's edits. Each gives a new one; running does not.
struct Revision {
  std::uint64_t number = 0;
  bool hasWork = false;  ///< Whether any of them is worth saving, on a board that has no file.

  friend bool operator==(Revision, Revision) = default;
};

/// Names a change for good. Those of one log rise.
using ChangeNumber = std::uint64_t;

struct Change {
  Generation generation = 0;
  Laws laws;  ///< From then on.
  Edit edit;
  Revision revision{};
  ChangeNumber number = 0;
  std::uint64_t bytes = 0;

  /// The board that it makes of the cells which have come to its generation.
  Board madeOn(const Pattern& cells) const { return {laws, edit.appliedTo(cells), generation}; }
};

/// A board on a log.
struct Checkpoint {
  Board board;
  ChangeNumber change = 0;  ///< The last that had been made to it.
};

/// A starting board and all that was done to it, which give its cells at every generation. The
/// start is its first change, which draws every cell.
class ChangeLog {
 public:
  ChangeLog() { restart({}, {}); }

  const std::vector<Change>& changes() const { return changes_; }
  Generation first() const { return changes_.front().generation; }
  const Change& newest() const { return changes_.back(); }
  /// The newest change up to the generation, or else the start.
  const Change& latestAt(Generation generation) const;
  /// The change that follows one, or null.
  const Change* after(ChangeNumber number) const;
  bool holds(const Checkpoint& checkpoint) const;
  /// An upper estimate, without the start.
  std::uint64_t bytes() const { return bytes_; }

  /// Leaves only a start.
  void restart(const Board& board, Revision revision);
  /// A checkpoint that it holds becomes its start.
  void startAt(const Checkpoint& checkpoint);
  /// Numbers and weighs the change, which must be no earlier than the newest.
  void append(Change change);
  /// Puts `tail` in place of the changes after a number, and returns those. With 0, the start goes
  /// too.
  std::vector<Change> replaceAfter(ChangeNumber number, const std::vector<Change>& tail);

 private:
  std::vector<Change>::const_iterator firstAfter(ChangeNumber number) const;

  std::vector<Change> changes_;
  ChangeNumber lastNumber_ = 0;
  std::uint64_t bytes_ = 0;
};

}  // namespace lifescope
