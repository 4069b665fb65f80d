#include "app/devices/device_model.hpp"

#include <span>

#include "app/theme/icons.hpp"
#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"
#include "core/opencl/short_name.hpp"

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

QStandardItem* addProperty(QStandardItem& parent, const devices::Row& row) {
  QStandardItem* item = addRow(parent, qt(row.label));
  describe(*item, row);
  listItems(*item, row.items);
  return item;
}

void addGroups(QStandardItem& owner, std::span<const devices::Row> rows) {
  QStandardItem* group = nullptr;
  for (const devices::Row& row : rows) {
    if (group == nullptr || group->text() != qt(row.group)) group = addRow(owner, qt(row.group));
    addProperty(*group, row);
  }
}

/// What Lifescope has found out comes first, and is no property of OpenCL's.
std::span<const devices::Row> findingsIn(const std::vector<devices::Row>& rows) {
  return {rows.begin(),
          std::ranges::find_if(rows, [](const auto& row) { return !row.symbol.empty(); })};
}

/// They repeat two details, so a search passes them over.
void addSummary(QStandardItem& device, const std::vector<devices::Row>& rows) {
  const auto valueOf = [&](std::string_view symbol) {
    const auto row = std::ranges::find(rows, symbol, &devices::Row::symbol);
    return row != rows.end() ? qt(row->value) : QString();
  };
  const int units = valueOf("CL_DEVICE_MAX_COMPUTE_UNITS").remove(',').toInt();
  const QString type = valueOf("CL_DEVICE_TYPE").section(',', 0, 0);
  for (const auto& [label, value] :
       {std::pair(Tr::tr("Kind"),
                  type.isEmpty() ? type : Tr::tr("%1, %n unit(s)", "", units).arg(type)),
        {Tr::tr("Memory"), valueOf("CL_DEVICE_GLOBAL_MEM_SIZE")}}) {
    if (value.isEmpty()) continue;
    addProperty(device, {"", label.toStdString(), value.toStdString()})
        ->setData({}, DeviceModel::kSearchRole);
  }
}

}  // namespace

DeviceModel::DeviceModel() {
  setColumnCount(2);
}

void DeviceModel::addPlatforms(QStandardItem& parent, const devices::Report& report,
                               const QString& source, int import) {
  int place = 0;
  std::size_t ordinal = 0;
  std::vector<std::string> names;
  for (const devices::PlatformReport& platform : report.platforms)
    std::ranges::transform(platform.devices, std::back_inserter(names),
                           &devices::DeviceReport::name);
  for (const devices::PlatformReport& platform : report.platforms) {
    if (platform.devices.empty()) {
      QStandardItem* idle =
          addRow(parent, Tr::tr("%1: no devices").arg(qt(platform.name)), place++);
      idle->setData(qt(platform.name + "\n" + platform.version), kDetailRole);
      addGroups(*idle, rowsOf(platform));
    }
    for (const devices::DeviceReport& device : platform.devices) {
      const std::string name = opencl::shortNameAmong(names, device.name, device.id);
      QStandardItem* item = addRow(parent, qt(name), place++);
      item->setIcon(import == 0 ? dotOf(deviceColour(ordinal++)) : icon("chip"));
      if (device.selfTest.faulty()) item->setIcon(icon("warning"));
      const QString detail =
          qt(device.name) + '\n' + Tr::tr("Device %1 of %2").arg(qt(device.id), qt(platform.name));
      item->setData(detail, kDetailRole);
      item->setData(qt(name + '\n' + device.name), kSearchRole);
      item->setData(qt(device.name), kCopyRole);
      item->setToolTip(plainToolTip(detail));
      const std::string where = source.isEmpty() ? device.id : source.toStdString();
      Listed& listed = devices_.emplace_back(
          Listed{{opencl::shortName(device.name) + " (" + where + ")", &platform, &device},
                 qt(name),
                 item,
                 import});
      const std::vector<devices::Row> rows = rowsOf(device);
      addSummary(*item, rows);
      for (const devices::Row& row : findingsIn(rows))
        listed.findings.push_back(addProperty(*item, row));
      QStandardItem* details = addRow(*item, Tr::tr("Details"));
      addGroups(*details, std::span(rows).subspan(listed.findings.size()));
      addGroups(*details, rowsOf(platform));
    }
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
    for (std::size_t row = 0; row < device.findings.size(); ++row) {
      describe(*device.findings[row], rows.at(row));
      listItems(*device.findings[row], rows.at(row).items);
    }
  }
}

int DeviceModel::addImport(const QString& name, const devices::Report& report) {
  const int number = ++lastImport_;
  QStandardItem* top = addRow(*invisibleRootItem(), Tr::tr("%1 (imported)").arg(name));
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
  for (const auto& [column, name, item, import, findings] : devices_) {
    const bool inUse = import == 0 && column.device->id == id;
    QFont font = item->font();
    font.setBold(inUse);
    item->setFont(font);

    item->setText(inUse ? Tr::tr("%1 · in use").arg(name) : name);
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
