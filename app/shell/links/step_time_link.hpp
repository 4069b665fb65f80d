#pragma once

#include "app/compare/step_time_panel.hpp"
#include "app/shell/board_tabs.hpp"

namespace lifescope::ui {

/// Has the current board sampled, and carries its step times to their panel.
class StepTimeLink : public QObject {
 public:
  StepTimeLink(StepTimePanel& panel, BoardTabs& tabs, QMenu* menu);

 private:
  void watch(BoardPage* page);

  StepTimePanel& panel_;
  BoardTabs& tabs_;
  Laws chartedLaws_;
};

}  // namespace lifescope::ui
