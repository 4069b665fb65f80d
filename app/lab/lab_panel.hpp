#pragma once

#include <QComboBox>
#include <QMenu>
#include <QTabWidget>

#include "app/lab/kernel_file.hpp"
#include "app/lab/launch_dialog.hpp"
#include "app/lab/result_view.hpp"
#include "app/lab/trial_chart.hpp"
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
  QWidget* results() { return pages_; }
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
  QTabWidget* pages_ = new QTabWidget;
  ResultView* result_ = new ResultView;
  TrialChart* times_ = new TrialChart(Tr::tr("Times by size"),
                                      Tr::tr("Check a correct kernel (F7) to see its times beside "
                                             "the CPU's and the built-in kernel's."));
  TrialChart* locals_ = new TrialChart(
      Tr::tr("Times by local size"),
      Tr::tr("Sweep (Shift+F7) to check and time the kernel in work-groups of each usual size."));
};

}  // namespace lifescope::ui
