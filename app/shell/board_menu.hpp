#pragma once

#include <QMenuBar>

#include "app/shell/board_tabs.hpp"

namespace lifescope::ui {

/// Gives every board a context menu, with what suits its paste, its selection or neither.
void offerBoardMenus(BoardTabs& tabs, const QMenuBar& menus);

}  // namespace lifescope::ui
