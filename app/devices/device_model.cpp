#include "devices/device_model.hpp"

#include "style/icons.hpp"
#include "style/text.hpp"

namespace lifescope::ui {
namespace {

QStandardItem* addRow(QStandardItem& parent, const QString& label, const QString& value,
                      const QString& tip) {
  const QList row{new QStandardItem(label), new QStandardItem(value)};
  for (QStandardItem* item : row) {
    item->setEditable(false);
    if (!tip.isEmpty()) item->setToolTip(plainToolTip(tip));
  }
  parent.appendRow(row);
  return row.front();
}

void addProperties(QStandardItem& device, const std::vector<opencl::Property>& properties) {
  QStandardItem* group = nullptr;
  for (const opencl::Property& property : properties) {
    if (group == nullptr || group->text() != qt(property.group))
      group = addRow(device, qt(property.group), {}, {});
    const QString value = qt(property.text).simplified();
    const QString tip = qt(property.symbol) + "\n" + value;
    if (property.symbol != "CL_DEVICE_EXTENSIONS") {
      addRow(*group, qt(property.label), value, tip);
      continue;
    }
    QStandardItem* list = addRow(device, qt(property.label), {}, qt(property.symbol));
    for (const QString& name : value.split(' ', Qt::SkipEmptyParts)) addRow(*list, name, {}, name);
  }
}

}  // namespace

DeviceReport DeviceReport::of(const opencl::Inventory& inventory) {
  DeviceReport report{inventory, {}};
  for (const opencl::Platform& platform : inventory.platforms) {
    for (const opencl::Device& device : platform.devices)
      report.properties.push_back(opencl::propertiesOf(device));
  }
  return report;
}

void DeviceModel::setReport(const DeviceReport& report) {
  clear();
  devices_.clear();
  setColumnCount(2);
  for (const opencl::Platform& platform : report.inventory.platforms) {
    QStandardItem* parent =
        addRow(*invisibleRootItem(), qt(platform.name), {}, qt(platform.version));
    if (platform.devices.empty()) addRow(*parent, "No devices", {}, {});
    for (const opencl::Device& device : platform.devices) {
      const opencl::DeviceFacts& facts = device.facts();
      QStandardItem* row = addRow(*parent, qt(facts.name), {},
                                  qt(facts.typeName() + " " + device.id() + ": " + facts.name));
      row->setIcon(icon("chip"));
      addProperties(*row, report.properties.at(device.ordinal()));
      devices_.emplace_back(device, row);
    }
  }
}

void DeviceModel::setInUse(const std::optional<opencl::Device>& inUse) {
  for (const auto& [device, row] : devices_) {
    QFont font = row->font();
    font.setBold(device == inUse);
    row->setFont(font);
    row->setText(qt(device.facts().name) + (device == inUse ? " (in use)" : ""));
  }
}

std::optional<opencl::Device> DeviceModel::deviceAt(const QModelIndex& index) const {
  for (QModelIndex ancestor = index.siblingAtColumn(0); ancestor.isValid();
       ancestor = ancestor.parent()) {
    for (const auto& [device, row] : devices_) {
      if (row->index() == ancestor) return device;
    }
  }
  return std::nullopt;
}

QModelIndex DeviceModel::indexOf(const opencl::Device& device) const {
  return device.ordinal() < devices_.size() ? devices_[device.ordinal()].second->index()
                                            : QModelIndex();
}

}  // namespace lifescope::ui
