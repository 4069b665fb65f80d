#pragma once

#include <QScrollArea>

#include "app/devices/device_model.hpp"

namespace lifescope::ui {

/// The selected device at a glance: what it is, and what was measured and proven on it, beside the
/// recorded H100.
class DeviceCard : public QScrollArea {
 public:
  DeviceCard();

  /// The device may be null.
  void showDevice(const DeviceModel::Listed* device, const QString& result);

 private:
  devices::DeviceReport h100_;
  std::vector<devices::LifeSpeed> h100Speeds_;
};

}  // namespace lifescope::ui
