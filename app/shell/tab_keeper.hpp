#pragma once

#include "app/document/saved_tabs.hpp"
#include "app/shell/board_tabs.hpp"

namespace lifescope::ui {

/// Carries the open tabs from one start to the next. Each comes back as it was opened or last
/// saved, with its view and its pace.
class TabKeeper {
 public:
  TabKeeper(BoardTabs& tabs, Jobs& jobs) : tabs_(tabs), jobs_(jobs) {}

  /// With no tabs to reopen it shows the welcome, if it is `alone` and nothing else is to open.
  Job reopen(bool alone);
  void keep();

 private:
  void show(const ReopenedTabs& reopened, bool alone);

  BoardTabs& tabs_;
  Jobs& jobs_;
  QStringList copies_;
  bool pending_ = false;  // the saved tabs have not come back, and so must not be replaced
};

}  // namespace lifescope::ui
