#pragma once

#include "app/shell/board_tabs.hpp"

namespace lifescope::ui {

/// Looks for recovery copies that an earlier run left, and offers them in a notice. Those that are
/// neither recovered nor discarded are offered again at the next start.
void offerRecovery(BoardTabs& tabs, Jobs& jobs);

}  // namespace lifescope::ui
