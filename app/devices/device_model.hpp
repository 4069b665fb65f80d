#pragma once

#include <QStandardItemModel>
#include <optional>
#include <vector>

#include "lifescope/opencl/inventory.hpp"
#include "lifescope/opencl/properties.hpp"

namespace lifescope::ui {

/// All that the drivers have to say. Asking them is slow, so it is done away from the window.
struct DeviceReport {
  opencl::Inventory inventory;
  std::vector<std::vector<opencl::Property>> properties;  ///< By each device's ordinal.

  static DeviceReport of(const opencl::Inventory& inventory);
};

/// Platforms, their devices, groups of properties and properties, with a column for values.
class DeviceModel : public QStandardItemModel {
 public:
  void setReport(const DeviceReport& report);
  void setInUse(const std::optional<opencl::Device>& inUse);

  /// The device that a row is, or belongs to.
  std::optional<opencl::Device> deviceAt(const QModelIndex& index) const;
  QModelIndex indexOf(const opencl::Device& device) const;

 private:
  std::vector<std::pair<opencl::Device, QStandardItem*>> devices_;
};

}  // namespace lifescope::ui
