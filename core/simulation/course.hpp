#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/board/board.hpp"

namespace lifescope {

/// Names a state of the user's work. Edits give a new one; running does not. As loaded, it is 0.
using Revision = std::uint64_t;

/// A starting board and all that was done to it, which give its cells at every generation. Those
/// include the changes made at that generation. Copies share their past, and so are cheap.
class Course {
 public:
  struct Change {
    Generation generation = 0;
    Laws laws;  ///< From then on.
    Edit edit;
    Revision revision = 0;

    /// The board that it makes of the cells which have come to its generation.
    Board madeOn(const Pattern& cells) const { return {laws, edit.appliedTo(cells), generation}; }
  };

  explicit Course(const Board& start = {}, Revision revision = 0);

  Board start() const;
  Generation first() const { return first_; }
  /// The furthest that it has been run.
  Generation last() const { return last_; }
  /// The newest change up to the generation, of which the start is the oldest.
  const Change& latestAt(Generation generation) const;
  /// Null if there is none.
  const Change* nextAfter(Generation generation) const;
  /// The first change after `from`, if it is made at `now`. Null otherwise.
  const Change* dueAt(Generation now, Generation from) const;
  /// How much of `count` can be run from a generation before a change is due.
  Generation clearRun(Generation from, Generation count) const;
  /// When the newest few changes after the start were made.
  std::vector<Generation> marks(std::size_t most) const;
  /// The first generation at which the two may have different cells, if there is one.
  std::optional<Generation> partingFrom(const Course& other) const;

  void reach(Generation generation) { last_ = std::max(last_, generation); }
  /// Forgets what came after.
  void endAt(Generation generation);
  /// It ends there too.
  void add(Change change);

 private:
  struct Link;

  std::shared_ptr<const Link> newest_;
  Generation first_;
  Generation last_;
};

}  // namespace lifescope
