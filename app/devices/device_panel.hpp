#pragma once

#include <QAction>
#include <QLabel>
#include <QTreeView>
#include <QWidget>

#include "devices/device_model.hpp"

namespace lifescope::ui {

class DevicePanel : public QWidget {
  Q_OBJECT

 public:
  DevicePanel();

  /// Opens the tree at the best device.
  void setReport(const DeviceReport& report);
  void setInUse(const std::optional<opencl::Device>& device);
  /// Asks to run on the device that is selected.
  QAction* runAction() { return &run_; }

  QSize sizeHint() const override { return {fontMetrics().averageCharWidth() * 50, 400}; }

 Q_SIGNALS:
  void runRequested(const lifescope::opencl::Device& device);

 private:
  void spanRowsWithoutValues(const QModelIndex& parent);

  DeviceModel model_;
  QTreeView* tree_ = new QTreeView;
  QLabel* message_;
  QAction run_;
  std::optional<opencl::Device> inUse_;
};

}  // namespace lifescope::ui
