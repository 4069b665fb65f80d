#pragma once

#include <QTreeWidget>

#include "app/lab/trial_chart.hpp"
#include "core/lab/history.hpp"

namespace lifescope::ui {

/// Every checked version of a kernel, with a chart of their speeds.
class VersionPage : public QWidget {
  Q_OBJECT

 public:
  VersionPage();

  void list(const lab::History& history, const QColor& deviceColour);

 Q_SIGNALS:
  void restoreWanted(const QString& source);

 private:
  /// Their places in the history, the oldest first.
  std::vector<int> chosen() const;
  void showDiff();

  lab::History history_;
  TrialChart* chart_;
  QTreeWidget* list_ = new QTreeWidget;
};

}  // namespace lifescope::ui
