#pragma once

#include <QMenu>
#include <QObject>

#include "app/shell/board_tabs.hpp"
#include "app/widgets/actions.hpp"

namespace lifescope::ui {

/// The camera, the tabs, the timeline's range and how boards look.
class ViewCommands : public QObject {
 public:
  ViewCommands(QWidget& window, BoardTabs& tabs, QMenu* menu);

 private:
  void addCameraActions(QMenu* menu);
  void addTimelineActions(QMenu* menu);
  void addColourActions(QMenu* menu);
  void addSwitch(QMenu* menu, const ActionText& text, bool Look::* part);
  /// For every board, and for those to come.
  void changeLook(const std::function<void(Look&)>& change);
  void editColours();

  QWidget& window_;
  BoardTabs& tabs_;
  Look look_;
};

}  // namespace lifescope::ui
