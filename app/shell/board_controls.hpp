#pragma once

#include <QPushButton>
#include <QToolBar>

#include "app/shell/board_tabs.hpp"
#include "app/shell/controls/rule_control.hpp"
#include "app/widgets/control_bar.hpp"

namespace lifescope::ui {

/// What the current board is, apart from its cells: its rule, its grid and its notes.
class BoardControls : public QObject {
 public:
  BoardControls(QWidget& window, BoardTabs& tabs, QMenu* menu);

  void addTo(ControlBar& bar);

 private:
  void addRuleActions(QMenu* menu);
  void addGridAndNotes(QMenu* menu);
  void refresh();

  QWidget& window_;
  BoardTabs& tabs_;
  QAction* ruleEditor_ = nullptr;
  QAction* history_ = nullptr;
  RuleControl* rule_ = new RuleControl;
  QPushButton* grid_ = new QPushButton;
};

}  // namespace lifescope::ui
