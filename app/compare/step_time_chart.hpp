#pragma once

#include <QCategoryAxis>
#include <QChartView>
#include <QLineSeries>
#include <QValueAxis>
#include <vector>

#include "lifescope/simulation/sampler.hpp"

namespace lifescope::ui {

/// The last minute of step times, on a log axis, with a line for each engine.
class StepTimeChart : public QChartView {
 public:
  struct Reading {
    EngineId engine;
    double secondsPerGeneration = 0;  ///< The median of its last few points.
  };

  StepTimeChart();

  void add(const StepTiming& timing);
  void clear();
  /// One for each engine that has points on the chart.
  std::vector<Reading> readings() const;

 protected:
  void changeEvent(QEvent* event) override;

 private:
  struct Line {
    EngineId engine;
    QLineSeries* series;
  };

  QLineSeries& seriesFor(const EngineId& engine);
  void fitAxes();
  void applyTheme();

  QValueAxis* timeAxis_ = new QValueAxis;
  // Qt's own log axis cannot write units, so this one holds logarithms and is labelled by hand.
  QCategoryAxis* logAxis_ = new QCategoryAxis;
  std::vector<Line> lines_;
  double now_ = 0;
  Clock::time_point lastPoint_;
};

}  // namespace lifescope::ui
