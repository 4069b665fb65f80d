#pragma once

#include <QObject>

#include "app/shell/board_tabs.hpp"
#include "app/widgets/actions.hpp"

namespace lifescope::ui {

/// The camera, the tabs and the colours.
class ViewCommands : public QObject {
 public:
  ViewCommands(BoardTabs& tabs, QMenu* menu);

  QAction* fitAction() { return fit_; }

 private:
  void addCameraActions(QMenu* menu);
  void addColourActions(QMenu* menu);

  BoardTabs& tabs_;
  BoardTheme theme_;
  QAction* fit_ = nullptr;
};

}  // namespace lifescope::ui
