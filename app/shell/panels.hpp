#pragma once

#include <QDockWidget>
#include <QMainWindow>

#include "compare/step_time_panel.hpp"
#include "devices/device_panel.hpp"
#include "shell/library_link.hpp"
#include "shell/run_controls.hpp"

namespace lifescope::ui {

/// The docks around the boards, and what passes between them and the current board.
class Panels : public QObject {
 public:
  Panels(QMainWindow& window, BoardTabs& tabs, const Menus& menus, OpenCommands& open,
         RunControls& run, const DeviceSource& devices);

 private:
  QDockWidget* addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                       const char* key);
  void connectDevices(RunControls& run, const DeviceSource& source);
  void connectStepTimes();
  void watch(BoardPage* page);
  void showTitles();

  QMainWindow& window_;
  BoardTabs& tabs_;
  const Menus& menus_;
  DevicePanel* devices_ = new DevicePanel;
  LibraryPanel* library_;
  StepTimePanel* stepTimes_ = new StepTimePanel;
  LibraryLink libraryLink_;
  QAction* arranging_ = nullptr;
  Laws chartedLaws_;
  Tasks discovery_;
};

}  // namespace lifescope::ui
