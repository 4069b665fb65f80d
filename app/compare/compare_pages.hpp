#pragma once

#include <QLabel>
#include <QStackedLayout>
#include <QTabBar>

#include "app/compare/bar_sheet.hpp"
#include "app/compare/race_page.hpp"
#include "app/compare/result_table.hpp"
#include "app/compare/sweep_chart.hpp"
#include "app/compare/why_page.hpp"

namespace lifescope::ui {

/// The race, and the views of a set of reports, one at a time.
class ComparePages : public QWidget {
 public:
  enum Page { Race, Sweep, Why, Devices, Table };

  explicit ComparePages(const ReportSet& reports);

  /// It chooses the page, and is for the owner to place.
  QTabBar* tabs() { return tabs_; }
  Page page() const { return static_cast<Page>(tabs_->currentIndex()); }
  void turnTo(Page page) { tabs_->setCurrentIndex(page); }
  RacePage& race() { return *race_; }
  /// Call refresh() after changing them, or the reports.
  SweepChart::Options& options() { return options_; }
  void refresh();

  /// Fills a menu, after its first two entries, with what the sweep's legend can hide.
  void listSeries(QMenu& menu);
  /// None if the page has no chart. Without `all`, at most one.
  std::vector<Illustration> illustrationsOf(Page page, bool all);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  /// Brings a page up to date. Returns whether it has anything to show.
  bool fill(Page page);
  QString hintFor(Page page) const;
  void toggleSeries(const QString& name);

  const ReportSet& reports_;
  SweepChart::Options options_;
  QTabBar* tabs_ = new QTabBar;
  QStackedLayout* stack_ = new QStackedLayout(this);
  RacePage* race_ = new RacePage;
  SweepChart* sweep_ = new SweepChart;
  WhyPage* why_ = new WhyPage(reports_);
  BarSheet* bars_ = new BarSheet;
  ResultTable* table_ = new ResultTable;
  QLabel* hint_;
};

}  // namespace lifescope::ui
