#pragma once

#include <utility>
#include <vector>

#include "core/board/board.hpp"

namespace lifescope {

/// A board, given as an earlier one and the way from there. Where the way is short, that is far
/// cheaper than fetching a large board from its engine.
struct Moment {
  Board base;
  std::vector<std::pair<Generation, Edit>> edits{};  ///< Each with when it was made.
  Generation generation = base.generation;

  /// Whether the base is the board itself.
  bool settled() const { return edits.empty() && generation == base.generation; }

  void apply(const Edit& edit) {
    if (settled()) {
      base.pattern = edit.appliedTo(base.pattern);
    } else {
      edits.emplace_back(generation, edit);
    }
  }
};

}  // namespace lifescope
