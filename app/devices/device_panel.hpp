#pragma once

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSortFilterProxyModel>
#include <QWidget>
#include <map>

#include "app/devices/device_card.hpp"
#include "app/devices/device_model.hpp"
#include "app/jobs/jobs.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/copying_tree.hpp"
#include "app/widgets/search_field.hpp"
#include "app/widgets/translation.hpp"
#include "core/devices/survey.hpp"

namespace lifescope::ui {

/// The tree of devices, with its search, the details of a row, and what can be done with them.
class DevicePanel : public QWidget {
  Q_OBJECT

 public:
  /// Files are read and written in `jobs`.
  explicit DevicePanel(Jobs& jobs);
  ~DevicePanel() override;

  /// Opens the tree at the best device.
  void setSurvey(const devices::Survey& survey);
  /// What a measurement or a tuning came to. It stays with the device.
  void showResult(const drivers::Device& device, const QString& result);
  /// It follows the selection, and is for whoever has room for it to own.
  DeviceCard* card() { return card_; }
  /// Shows what has been measured since.
  void refreshRecords();
  void setInUse(const std::optional<drivers::Device>& device);
  /// Each of its actions.
  QMenu& menu() { return *menu_; }
  /// One more, which is enabled while a device that works is selected.
  QAction* addDeviceAction(const ActionText& text,
                           const std::function<void(const drivers::Device&)>& act);

  /// Puts an action among the buttons under the tree.
  void addButton(QAction* action);

 Q_SIGNALS:
  void resultShown();
  void runRequested(const lifescope::drivers::Device& device);

 private:
  void addReportActions();
  void arrange(QAction* run);
  std::optional<drivers::Device> chosenDevice() const;
  void showChosen();
  void search();
  /// Opens the way to the rows that match the search, and returns how many do.
  int expandMatches(const QModelIndex& parent);
  void spanLoneLabels(const QModelIndex& parent);
  void openAtBest();
  void compare();
  void exportReport();
  void importReport(const QString& path);
  void showImport(const QString& name, const devices::Report& report);

  Jobs& jobs_;
  devices::Survey survey_;
  DeviceModel model_;
  QSortFilterProxyModel found_;
  SearchField* search_ = new SearchField(Tr::tr("Search all devices"));
  CopyingTree* tree_ = new CopyingTree(Tr::tr("Devices"), DeviceModel::kCopyRole);
  QHBoxLayout* buttons_ = new QHBoxLayout;
  QLabel* message_;
  QLabel* detail_;
  QMenu* menu_ = new QMenu(Tr::tr("&Devices"), this);
  QAction* separator_ = menu_->addSeparator();  // between those on one device and the rest
  QList<QAction*> deviceActions_;
  QAction* compare_ = nullptr;
  QAction* identifiers_ = nullptr;
  QAction* removeImport_ = nullptr;
  std::string inUse_;
  DeviceCard* card_ = new DeviceCard;
  std::map<std::string, QString> results_;  // by the id of a device
};

}  // namespace lifescope::ui
