#pragma once

#include "app/shell/commands/open_commands.hpp"
#include "core/lab/trial.hpp"

namespace lifescope::ui {

/// Runs the current board on a kernel that has passed, after giving it a grid that the kernel
/// takes. A board with another rule, or too large, is left alone, and a new soup runs instead.
void driveBoard(BoardTabs& tabs, OpenCommands& open, const lab::Trial& trial,
                const lab::Verdict& passed);

}  // namespace lifescope::ui
