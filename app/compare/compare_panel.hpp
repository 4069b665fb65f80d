#pragma once

#include <QComboBox>
#include <QLabel>
#include <QStackedLayout>
#include <QTabBar>

#include "app/compare/bar_sheet.hpp"
#include "app/compare/result_table.hpp"
#include "app/compare/sweep_chart.hpp"
#include "app/jobs/jobs.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/translation.hpp"
#include "core/bench/plan.hpp"

namespace lifescope::ui {

/// Runs sweeps and comparisons, and shows them beside reports from other machines.
class ComparePanel : public QWidget {
  Q_OBJECT

 public:
  ComparePanel(Jobs& jobs, StartTiming startTiming);

  void setDevices(const drivers::Inventory& inventory);
  /// The rule to sweep follows the board's, until one has been timed or chosen.
  void setBoardRule(const Rule& rule);
  /// Each of its actions.
  QMenu& menu() { return *menu_; }

 Q_SIGNALS:
  /// One of its actions has been used, perhaps while it is out of sight.
  void wanted();

 protected:
  void changeEvent(QEvent* event) override;

 private:
  enum Page { Sweep, Devices, Table, Hint };

  QAction* addCommand(QMenu* menu, const ActionText& text, const std::function<void()>& act);
  void addCommands();
  void addReportCommands();
  void arrange();

  /// Takes the rule in the field. If it is none, says why and returns nothing.
  std::optional<Laws> takeRule();
  void start(const QString& label, Page page, bench::Plan plan);

  void setRunning(bool running);
  /// So that they outlive the window.
  void keepResults();

  void open(const std::function<bench::Report()>& read);

  void exportAs(const QString& path);
  void toggleSeries(const QString& name);
  void listSeries();
  void refresh();

  Jobs& jobs_;
  StartTiming startTiming_;
  Job timing_;
  drivers::Inventory inventory_;
  ReportSet reports_;
  SweepChart::Options options_;
  bool followsBoard_ = true;
  bool surveyed_ = false;

  QMenu* menu_ = new QMenu(Tr::tr("&Compare"), this);
  QMenu* seriesMenu_ = nullptr;
  QMenu* reportMenu_ = nullptr;
  QList<QAction*> starters_;
  QAction* cancel_ = nullptr;
  QAction* save_ = nullptr;
  QAction* export_ = nullptr;
  QAction* closeRecorded_ = nullptr;
  QAction* asRate_ = nullptr;
  QTabBar* tabs_ = new QTabBar;
  QComboBox* rule_ = new QComboBox;
  QWidget* busyRow_ = new QWidget;
  QLabel* status_;
  QLabel* hint_;
  QStackedLayout* pages_ = new QStackedLayout;
  SweepChart* sweep_ = new SweepChart;
  BarSheet* bars_ = new BarSheet;
  ResultTable* table_ = new ResultTable;
};

}  // namespace lifescope::ui
