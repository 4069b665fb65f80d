#pragma once

#include <future>
#include <map>
#include <optional>

#include "core/history/change_log.hpp"

namespace lifescope {

/// Boards to replay from, within a budget. They are only a cache. Those that a log no longer holds
/// stay too, for an undo that brings their changes back.
class Checkpoints {
 public:
  /// An upper estimate. What the boards of one generation share counts once, and not at all for
  /// the generation last kept, which is always there to go on from or to undo an edit at.
  std::uint64_t bytes() const;
  /// The last that the log holds up to a generation and a change, or else its start.
  Checkpoint nearest(const ChangeLog& log, Generation generation, ChangeNumber change) const;

  void setBudget(const ChangeLog& log, std::uint64_t bytes);
  /// They thin out with their distance from the newest. A caller that has weighed it saves that.
  void keep(const ChangeLog& log, const Checkpoint& checkpoint, std::optional<std::uint64_t> bytes);
  /// Those of these generations, the last included.
  void forget(Generation first, Generation last);

 private:
  /// The boards of one generation, which come and go together.
  struct Group {
    std::map<ChangeNumber, Board> boards;
    std::uint64_t bytes = 0;
    std::uint64_t bytesOfFirst = 0;
  };
  using Groups = std::map<Generation, Group>;

  void thin(const ChangeLog& log);
  Groups::iterator drop(Groups::iterator group);

  Groups groups_;
  Generation focus_ = 0;
  std::uint64_t budgetBytes_ = 0;
  std::uint64_t bytes_ = 0;
  std::shared_future<void> freeing_;
};

}  // namespace lifescope
