#pragma once

#include <QObject>

#include "app/shell/board_tabs.hpp"
#include "app/widgets/actions.hpp"

namespace lifescope::ui {

/// What rests on knowing how a pattern behaves: identifying it, running it until it settles,
/// following it and exporting a period of it.
class AnalysisCommands : public QObject {
 public:
  AnalysisCommands(QWidget& window, BoardTabs& tabs, const Menus& menus);

 private:
  void settle();
  void toggleFollowing();
  void exportAnimation();

  QWidget& window_;
  BoardTabs& tabs_;
};

}  // namespace lifescope::ui
