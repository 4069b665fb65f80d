#pragma once

#include <QStandardItemModel>

#include "core/devices/tables.hpp"

namespace lifescope::ui {

/// Devices, each with what matters most and then its details by group, with a column for values. An
/// imported report is one more level on top.
class DeviceModel : public QStandardItemModel {
 public:
  enum Role {
    kSearchRole = Qt::UserRole,  ///< All that a search looks at.
    kDetailRole,                 ///< The symbol, the raw value and the explanation, on lines.
    kCopyRole,                   ///< The row as text with tabs.
    kImportRole,                 ///< The number of an imported report, on its top row.
  };

  struct Listed {
    devices::Table::Column column;
    QString name;
    QStandardItem* item;
    int import;                              ///< 0 for this machine.
    std::vector<QStandardItem*> findings{};  ///< Its rows that can change.
  };

  DeviceModel();

  /// After the first, it must have the same devices, and only their speeds are taken.
  void setLocal(const devices::Report& report);
  const devices::Report& local() const { return local_; }
  /// Returns the number of the import.
  int addImport(const QString& name, const devices::Report& report);
  /// The one that a row belongs to, or 0.
  static int importAt(const QModelIndex& index);
  void removeImport(int number);
  void setInUse(const std::string& id);

  const std::vector<Listed>& devices() const { return devices_; }
  /// The device that a row is, or belongs to. Null if there is none.
  const Listed* deviceAt(const QModelIndex& index) const;

 private:
  void addPlatforms(QStandardItem& parent, const devices::Report& report, const QString& source,
                    int import);
  void refreshFindings(const devices::Report& report);

  devices::Report local_;
  std::map<int, devices::Report> imports_;
  int lastImport_ = 0;
  std::vector<Listed> devices_;
};

}  // namespace lifescope::ui
