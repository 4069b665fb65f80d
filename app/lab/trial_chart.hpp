#pragma once

#include <QLabel>

#include "app/widgets/time_chart.hpp"
#include "core/lab/history.hpp"

namespace lifescope::ui {

/// A kernel's time for a generation, against the board's size, the local size or its version.
class TrialChart : public QWidget {
 public:
  /// `empty` says what to do while there is nothing to show.
  TrialChart(const QString& name, QString empty);

  /// With the baselines.
  void plot(const std::vector<lab::Timing>& timings, const drivers::Device& device);
  void plot(const std::vector<lab::Trial::Candidate>& candidates);
  /// The last correct versions that were timed as the newest was.
  void plot(const lab::History& history, const QColor& deviceColour);
  void clear();

 private:
  class Plot;

  void plot(const QStringList& labels, const std::vector<lab::Timing>& timings,
            const QColor& deviceColour);
  void tell(const QString& markup);

  QString empty_;
  QLabel* legend_ = new QLabel;
  Plot* plot_;
};

}  // namespace lifescope::ui
