#pragma once

#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>

#include "app/devices/device_model.hpp"

namespace lifescope::ui {

/// The selected device at a glance, with its driver and what was last measured on it.
class DeviceCard : public QScrollArea {
 public:
  DeviceCard();

  /// The device may be null.
  void showDevice(const DeviceModel::Listed* device, const QString& result);
};

}  // namespace lifescope::ui
