#pragma once

#include <functional>
#include <string>

#include "core/board/board.hpp"

namespace lifescope {

struct SessionNotice {
  enum class Kind {
    Information,
    Failure,
    Remark,         ///< About the last command alone, such as why an edit was not made.
    EngineChanged,  ///< The board had to move to another engine.
    EngineRefused,  ///< The chosen engine cannot run the board; `auto` might.
    NoEngine,       ///< Under `auto`, no engine can run the board.
    CellsOutside,   ///< A change of laws was refused, because cells would be lost.
  };
  Kind kind = Kind::Information;
  std::string message;
  Laws refusedLaws{};  ///< For CellsOutside.
};

using Notifier = std::function<void(const SessionNotice&)>;

}  // namespace lifescope
