#pragma once

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QStackedLayout>
#include <QWidget>
#include <map>

#include "app/compare/step_time_chart.hpp"

#include <QPushButton>
#include "app/widgets/translation.hpp"
#include "core/session/live_comparison.hpp"

namespace lifescope::ui {

/// The step-time chart with its legend, its verdict in words and the switch for sampling.
class StepTimePanel : public QWidget {
  Q_OBJECT

 public:
  StepTimePanel();

  void add(const StepTiming& timing);
  /// For a new board or rule, on which the old times say nothing.
  void clear();
  /// Checked while the engines that are not driving the board are to be sampled.
  QAction* samplingAction() { return sampling_; }

 Q_SIGNALS:
  void largerBoardWanted(bool forGpu);

 private:
  void refresh();

  QMenu menu_;  // it owns the action
  QAction* sampling_;
  StepTimeChart* chart_ = new StepTimeChart;
  QStackedLayout* pages_ = new QStackedLayout;
  QLabel* legend_ = new QLabel;
  QLabel* verdict_;
  QLabel* alarm_;
  QPushButton* larger_ = new QPushButton(Tr::tr("Try a Larger Board"));
  LiveComparison comparison_;
  std::map<QString, QString> failures_;  // by engine
};

/// What to tell the user about a timing whose cells differ from the board's.
QString describeMismatch(const StepTiming& timing);

}  // namespace lifescope::ui
