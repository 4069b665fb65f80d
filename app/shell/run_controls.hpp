#pragma once

#include <QToolBar>

#include "app/shell/board_tabs.hpp"
#include "app/shell/controls/engine_control.hpp"
#include "app/shell/controls/speed_control.hpp"
#include "app/widgets/actions.hpp"

namespace lifescope::ui {

/// How the current board runs: the Run menu, the speed and the engine.
class RunControls : public QObject {
 public:
  /// Esc cancels `jobs` as well as the board's own.
  RunControls(QWidget& window, BoardTabs& tabs, Jobs& jobs, QMenu* menu);

  void addRunningTo(QToolBar& bar);
  void addEngineTo(QToolBar& bar);
  void setDevices(const std::vector<drivers::Device>& devices);

 private:
  void addRunActions(QMenu* menu);

  void addEngineActions(QMenu* menu);
  void cancel();
  void refresh();

  QWidget& window_;
  BoardTabs& tabs_;
  Jobs& jobs_;
  QAction* run_ = nullptr;
  QAction* back_ = nullptr;
  QAction* step_ = nullptr;
  QAction* reset_ = nullptr;
  SpeedControl* speed_ = new SpeedControl;
  EngineControl* engine_ = new EngineControl;
};

}  // namespace lifescope::ui
