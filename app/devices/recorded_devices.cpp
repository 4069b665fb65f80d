#include "app/devices/recorded_devices.hpp"

#include <QFile>

namespace lifescope::ui {

devices::Report recordedH100() {
  QFile file(":/reports/h100-devices.json");
  file.open(QIODevice::ReadOnly);
  return devices::Report::fromJson(file.readAll().toStdString());
}

}  // namespace lifescope::ui
