#pragma once

#include "app/compare/step_time_panel.hpp"
#include "app/shell/board_tabs.hpp"

#include "app/shell/commands/open_commands.hpp"

namespace lifescope::ui {

/// Has the current board sampled, and carries its step times to their panel.
void linkStepTimes(StepTimePanel& panel, BoardTabs& tabs, OpenCommands& open, QMenu* menu);

}  // namespace lifescope::ui
