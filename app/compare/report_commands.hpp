#pragma once

#include <QMenu>

#include "app/compare/compare_pages.hpp"
#include "app/jobs/jobs.hpp"
#include "app/widgets/actions.hpp"

namespace lifescope::ui {

/// Opens, saves and exports reports.
class ReportCommands : public QObject {
  Q_OBJECT

 public:
  /// Its actions go in the menu.
  ReportCommands(QMenu* menu, Jobs& jobs, ReportSet& reports, ComparePages& pages);

  QAction* copyAction() { return copy_; }
  /// Enables those that have something to act on.
  void refresh();
  /// Stores this machine's results, so that they outlive the window.
  void keepResults();

 Q_SIGNALS:
  void used();
  void opened(const lifescope::bench::Report& report);
  void closed();

 private:
  QAction* add(const ActionText& text, const std::function<void()>& act);
  void addOpening();
  void addSaving();
  void open(const std::function<bench::Report()>& read);
  void exportAs(const QString& path);
  void exportPage(const QString& path);
  void complain(const QString& text);

  QMenu* menu_;
  Jobs& jobs_;
  ReportSet& reports_;
  ComparePages& pages_;
  QAction* close_ = nullptr;
  QAction* save_ = nullptr;
  QAction* export_ = nullptr;
  QAction* exportPage_ = nullptr;
  QAction* copy_ = nullptr;
};

}  // namespace lifescope::ui
