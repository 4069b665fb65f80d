#pragma once

#include "app/devices/device_panel.hpp"
#include "app/shell/board_tabs.hpp"
#include "core/lab/remote.hpp"

namespace lifescope::ui {

/// What can be done with a device of the tree: running the board on it, measuring it and tuning it.
class DeviceLink : public QObject {
 public:
  DeviceLink(DevicePanel& panel, BoardTabs& tabs, StartTiming startTiming);

  /// Shows it, lets the boards use it, and tells of its faults.
  void setSurvey(const devices::Survey& survey);

 private:
  /// `doing` has %1 for the device. `work` leaves a record, and returns what to tell.
  QAction* addTiming(const ActionText& text, const QString& doing,
                     const std::function<QString(const drivers::Device&, const Progress&)>& work);

  DevicePanel& panel_;
  BoardTabs& tabs_;
  StartTiming startTiming_;
  devices::Survey survey_;
  std::size_t findings_ = 0;
};

}  // namespace lifescope::ui
