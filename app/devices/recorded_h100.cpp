#include "app/devices/recorded_h100.hpp"

#include <QFile>

namespace lifescope::ui {
namespace {

std::string resourceAt(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

}  // namespace

devices::Report recordedH100Devices() {
  return devices::Report::fromJson(resourceAt(":/reports/h100-devices.json"));
}

bench::Report recordedH100Results() {
  return bench::Report::fromJson(resourceAt(":/reports/h100.json"));
}

}  // namespace lifescope::ui
