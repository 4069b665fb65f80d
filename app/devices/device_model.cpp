#include "app/devices/device_model.hpp"

#include "app/theme/icons.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

QStandardItem* addRow(QStandardItem& parent, const QString& label, int place = -1) {
  const QList row{new QStandardItem(label), new QStandardItem};
  for (QStandardItem* item : row) item->setEditable(false);
  row.front()->setData(label, DeviceModel::kSearchRole);
  row.front()->setData(label, DeviceModel::kCopyRole);
  row.front()->setToolTip(plainToolTip(label));
  parent.insertRow(place < 0 ? parent.rowCount() : place, row);
  return row.front();
}

void describe(QStandardItem& item, const devices::Row& row) {
  constexpr int kLongestRawShown = 120;
  QStandardItem& value = *item.parent()->child(item.row(), 1);
  value.setText(qt(row.value));
  value.setIcon(row.failed ? icon("warning") : QIcon());
  const QString raw = qt(row.raw);
  QStringList detail{qt(row.label) + ": " + qt(row.value), qt(row.explanation)};
  if (!row.symbol.empty()) {
    detail << qt(row.symbol) + (raw.isEmpty() ? "" : " = " + raw.left(kLongestRawShown)) +
                  (raw.size() > kLongestRawShown ? "…" : "");
  }
  item.setData(detail.join('\n'), DeviceModel::kDetailRole);
  // A list is found by its items, which would otherwise all match through their parent.
  item.setData(
      QStringList{qt(row.label), qt(row.symbol), row.items.empty() ? qt(row.value) : ""}.join('\n'),
      DeviceModel::kSearchRole);
  item.setData(QStringList{qt(row.label), qt(row.value), qt(row.symbol), raw}.join('\t'),
               DeviceModel::kCopyRole);
  for (QStandardItem* cell : {&item, &value}) cell->setToolTip(plainToolTip(detail.join('\n')));
}

/// Rows that are there already stay, and with them the selection.
void listItems(QStandardItem& list, const devices::Texts& items) {
  for (int row = 0; row < std::ssize(items); ++row) {
    if (row >= list.rowCount() || list.child(row)->text() != qt(items[row]))
      addRow(list, qt(items[row]), row)->setData(qt(items[row]), DeviceModel::kDetailRole);
  }
  list.setRowCount(static_cast<int>(items.size()));
}

void addRows(QStandardItem& owner, const std::vector<devices::Row>& rows) {
  QStandardItem* group = nullptr;
  for (const devices::Row& row : rows) {
    if (group == nullptr || group->text() != qt(row.group)) group = addRow(owner, qt(row.group));
    QStandardItem* item = addRow(*group, qt(row.label));
    describe(*item, row);
    listItems(*item, row.items);
  }
}

}  // namespace

DeviceModel::DeviceModel() {
  setColumnCount(2);
}

void DeviceModel::addPlatforms(QStandardItem& parent, const devices::Report& report,
                               const QString& source, int import) {
  int place = 0;
  for (const devices::PlatformReport& platform : report.platforms) {
    QStandardItem* top = addRow(parent, qt(platform.name), place++);
    top->setData(qt(platform.name + "\n" + platform.version), kDetailRole);
    if (platform.devices.empty()) addRow(*top, "No devices");
    for (const devices::DeviceReport& device : platform.devices) {
      QStandardItem* item = addRow(*top, qt(device.name));
      item->setIcon(icon(device.selfTest.faulty() ? "warning" : "chip"));
      item->setData(qt(device.name + "\nDevice " + device.id + " of " + platform.name),
                    kDetailRole);
      addRows(*item, rowsOf(device));
      const std::string where = source.isEmpty() ? device.id : source.toStdString();
      devices_.push_back({{device.name + " (" + where + ")", &platform, &device}, item, import});
    }
    addRows(*top, rowsOf(platform));
  }
}

void DeviceModel::setLocal(const devices::Report& report) {
  if (local_.platforms.empty()) {
    local_ = report;
    addPlatforms(*invisibleRootItem(), local_, {}, 0);
  } else {
    refreshFindings(report);
  }
}

void DeviceModel::refreshFindings(const devices::Report& report) {
  for (std::size_t platform = 0; platform < local_.platforms.size(); ++platform) {
    std::vector<devices::DeviceReport>& mine = local_.platforms[platform].devices;
    for (std::size_t index = 0; index < mine.size(); ++index)
      mine[index] = report.platforms.at(platform).devices.at(index);
  }
  for (const Listed& device : devices_) {
    const std::vector<devices::Row> rows = rowsOf(*device.column.device);
    const QStandardItem& findings = *device.item->child(0);
    for (int row = 0; row < findings.rowCount(); ++row) {
      describe(*findings.child(row), rows.at(row));
      listItems(*findings.child(row), rows.at(row).items);
    }
  }
}

int DeviceModel::addImport(const QString& name, const devices::Report& report) {
  const int number = ++lastImport_;
  QStandardItem* top = addRow(*invisibleRootItem(), name + " (imported)");
  top->setIcon(icon("open"));
  top->setData(number, kImportRole);
  addPlatforms(*top, imports_[number] = report, name, number);
  for (const std::string& problem : report.problems) {
    QStandardItem* item = addRow(*top, qt(problem));
    item->setIcon(icon("warning"));
    item->setData(qt(problem), kDetailRole);
  }
  return number;
}

int DeviceModel::importAt(const QModelIndex& index) {
  return index.parent().isValid() ? importAt(index.parent())
                                  : index.siblingAtColumn(0).data(kImportRole).toInt();
}

void DeviceModel::removeImport(int number) {
  if (!imports_.contains(number)) return;
  std::erase_if(devices_, [&](const Listed& device) { return device.import == number; });
  removeRow(match(index(0, 0), kImportRole, number, 1, Qt::MatchExactly).front().row());
  imports_.erase(number);
}

void DeviceModel::setInUse(const std::string& id) {
  for (const auto& [column, item, import] : devices_) {
    const bool inUse = import == 0 && column.device->id == id;
    QFont font = item->font();
    font.setBold(inUse);
    item->setFont(font);
    item->setText(qt(column.device->name) + (inUse ? " (in use)" : ""));
  }
}

const DeviceModel::Listed* DeviceModel::deviceAt(const QModelIndex& index) const {
  for (QModelIndex ancestor = index.siblingAtColumn(0); ancestor.isValid();
       ancestor = ancestor.parent()) {
    for (const Listed& device : devices_) {
      if (device.item->index() == ancestor) return &device;
    }
  }
  return nullptr;
}

}  // namespace lifescope::ui
