#pragma once

#include <QComboBox>
#include <QMenu>

#include "app/lab/find_bar.hpp"
#include "app/lab/kernel_file.hpp"
#include "app/lab/lab_results.hpp"
#include "app/lab/launch_dialog.hpp"
#include "app/widgets/translation.hpp"
#include "core/drivers/inventory.hpp"

namespace lifescope::ui {

/// Where users write a Life kernel, and have it checked and timed.
class LabPanel : public QWidget {
  Q_OBJECT

 public:
  LabPanel(Jobs& jobs, StartTiming startTiming);

  void setDevices(const drivers::Inventory& inventory);
  /// Each of its actions.
  QMenu& menu() { return *menu_; }
  /// The verdict and the charts. They are for whoever has room for them to own.
  QWidget* results() { return results_; }
  KernelFile& file() { return file_; }

 Q_SIGNALS:
  /// One of its actions has been used, perhaps while it is out of sight.
  void wanted();
  void driveRequested(const lifescope::lab::Trial& trial, const lifescope::lab::Verdict& passed);

 private:
  void addActions();
  void arrange();
  /// Empty, with the reason shown, if none can be made.
  std::optional<lab::Trial> trial();
  /// `work` runs in the background, and a failure is shown as the result.
  bool start(const QString& label, const Jobs::Work& work);
  void check(bool thenDrive);
  void sweep();
  /// Shows a verdict, and keeps what was inferred and the version.
  void take(const lab::Trial& trial, const lab::Verdict& verdict, const QString& identity);
  void keepInference(const lab::Trial& trial, const lab::Verdict& verdict);
  void keepVersions(const QString& identity, const std::vector<lab::Version>& versions);
  void showVersions();
  /// The line as it is now. Empty, with the reason shown, if it is wrong.
  std::optional<lab::Settings> settings();
  void connectResults();
  void saveBinary();
  void editSettings();
  void showTitle();

  Jobs& jobs_;
  StartTiming startTiming_;
  drivers::Inventory inventory_;
  LabConditions conditions_;

  CodeEditor* editor_ = new CodeEditor;
  KernelFile file_{*editor_, jobs_};
  QMenu* menu_ = new QMenu(Tr::tr("&Kernel Lab"), this);
  QMenu* fileMenu_ = nullptr;
  QList<QAction*> trialActions_;
  QAction* settings_ = nullptr;
  QLabel* title_;
  QComboBox* device_ = new QComboBox;
  FindBar* find_ = new FindBar(*editor_);
  LabResults* results_ = new LabResults;
  std::shared_ptr<lab::Baselines> baselines_ = std::make_shared<lab::Baselines>();
  lab::History history_;
  QString historyOf_;  // the identity of its kernel
};

}  // namespace lifescope::ui
