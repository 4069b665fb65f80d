#pragma once

#include <QMainWindow>

#include "app/compare/compare_panel.hpp"
#include "app/devices/discovery.hpp"
#include "app/lab/lab_panel.hpp"
#include "app/shell/docks.hpp"
#include "app/shell/links/device_link.hpp"
#include "app/shell/links/library_link.hpp"
#include "app/shell/links/step_time_link.hpp"
#include "app/shell/run_controls.hpp"
#include "app/time/population_panel.hpp"

namespace lifescope::ui {

/// Makes the panels around the boards, and connects them.
class Panels : public QObject {
 public:
  Panels(QMainWindow& window, BoardTabs& tabs, const Menus& menus, OpenCommands& open,
         RunControls& run, Jobs& jobs, const Discovery& discovery);

  Docks& docks() { return docks_; }
  KernelFile& kernelFile() { return lab_->file(); }

 private:
  void addLibrary(QMenu* tools);
  void addPopulation(QMenu* tools);
  void addCompare(QMenu* tools);
  void addLab(QMenu* tools, OpenCommands& open);
  /// No board runs meanwhile, and nothing else is timed, since that would spoil the figures.
  std::optional<Job> startTiming(const QString& label, Jobs::Work work);

  BoardTabs& tabs_;
  Jobs& jobs_;
  StartTiming startTiming_ = std::bind_front(&Panels::startTiming, this);
  Docks docks_;
  DevicePanel* devices_ = new DevicePanel(jobs_);
  LibraryPanel* library_;
  StepTimePanel* stepTimes_ = new StepTimePanel;
  PopulationPanel* population_ = new PopulationPanel;
  LabPanel* lab_ = new LabPanel(jobs_, startTiming_);
  ComparePanel* compare_ = new ComparePanel(jobs_, startTiming_);
  DeviceLink deviceLink_{*devices_, tabs_, startTiming_};
  LibraryLink libraryLink_;
};

}  // namespace lifescope::ui
