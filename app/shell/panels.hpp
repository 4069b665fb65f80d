#pragma once

#include <QDockWidget>
#include <QMainWindow>

#include "compare/step_time_panel.hpp"
#include "devices/device_panel.hpp"
#include "devices/discovery.hpp"
#include "shell/library_link.hpp"
#include "shell/run_controls.hpp"

namespace lifescope::ui {

/// The docks around the boards, and what passes between them and the current board.
class Panels : public QObject {
 public:
  Panels(QMainWindow& window, BoardTabs& tabs, const Menus& menus, OpenCommands& open,
         RunControls& run, Tasks& tasks, const Discovery& discovery);

 private:
  QDockWidget* addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                       const char* key);
  void connectDevices(RunControls& run, const Discovery& discovery);
  /// No board runs meanwhile, since that would spoil the figures. `work` returns what to tell.
  void startTiming(const QString& label, const std::function<QString(const Progress&)>& work);
  void connectStepTimes();
  void watch(BoardPage* page);
  void showTitles();

  QMainWindow& window_;
  BoardTabs& tabs_;
  const Menus& menus_;
  Tasks& tasks_;
  DevicePanel* devices_ = new DevicePanel(tasks_);
  LibraryPanel* library_;
  StepTimePanel* stepTimes_ = new StepTimePanel;
  LibraryLink libraryLink_;
  QAction* arranging_ = nullptr;
  Laws chartedLaws_;
};

}  // namespace lifescope::ui
