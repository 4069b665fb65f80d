#pragma once

#include <QToolBar>

#include "app/shell/board_tabs.hpp"
#include "app/shell/controls/engine_control.hpp"
#include "app/shell/controls/speed_control.hpp"
#include "app/shell/controls/step_control.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/control_bar.hpp"

namespace lifescope::ui {

/// How the current board runs: the Run menu, the speed, the step and the engine.
class RunControls : public QObject {
 public:
  /// Esc cancels `jobs` as well as the board's own.
  RunControls(QWidget& window, BoardTabs& tabs, Jobs& jobs, QMenu* menu);

  void addRunningTo(ControlBar& bar);
  void addEngineTo(ControlBar& bar);
  void setDevices(const std::vector<drivers::Device>& devices);

 private:
  void addRunActions(QMenu* menu);

  void addPaceActions(QMenu* menu);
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
  QAction* hyperspeed_ = nullptr;
  StepControl* stepSize_ = new StepControl;
  EngineControl* engine_ = new EngineControl;
};

}  // namespace lifescope::ui
