#pragma once

#include <functional>
#include <optional>

#include "core/board/board.hpp"
#include "core/life/progress.hpp"

namespace lifescope {

enum class PasteMode { Or, Copy, Xor, And };

struct Selection {
  /// What the last move, turn or paste put down. While it is remembered, moving on takes only those
  /// cells along and uncovers what they were put on. Running or drawing forgets it.
  struct Lifted {
    Pattern cells;
    Pattern beneath;
    PasteMode mode = PasteMode::Or;
  };

  Pattern mask;  ///< Empty if nothing is selected.
  std::optional<Lifted> lifted{};
};

/// A board as an editor has it.
struct Sheet {
  Board board;
  Selection selection{};
};

/// An edit that needs to see the cells. It throws Error to refuse, and then nothing has changed.
using Operation = std::function<Sheet(const Sheet&, const Progress&)>;

}  // namespace lifescope
