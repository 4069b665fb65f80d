#pragma once

#include <QMenu>
#include <QObject>

#include "app/shell/board_tabs.hpp"
#include "app/widgets/actions.hpp"

namespace lifescope::ui {

/// Pictures and animations of the current board.
class ExportCommands : public QObject {
 public:
  ExportCommands(QWidget& window, BoardTabs& tabs, const Menus& menus);

 private:
  void exportView();
  void exportPattern();
  void exportAnimation();
  void copyImage();

  QWidget& window_;
  BoardTabs& tabs_;
};

}  // namespace lifescope::ui
