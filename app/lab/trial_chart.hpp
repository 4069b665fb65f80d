#pragma once

#include <QLabel>

#include "app/widgets/time_chart.hpp"
#include "core/lab/trial.hpp"

namespace lifescope::ui {

/// A kernel's time for a generation, against the board's size or against the local size.
class TrialChart : public QWidget {
 public:
  /// `empty` says what to do while there is nothing to show.
  TrialChart(const QString& name, QString empty);

  /// With the CPU engine's, and the built-in kernel's on the same device.
  void plot(const std::vector<lab::Timing>& timings, const drivers::Device& device);
  void plot(const std::vector<lab::Trial::Candidate>& candidates);
  void clear();

 private:
  class Plot;

  void tell(const QString& markup);

  QString empty_;
  QLabel* legend_ = new QLabel;
  Plot* plot_;
};

}  // namespace lifescope::ui
