#pragma once

#include <QValueAxis>
#include <vector>

#include "app/widgets/time_chart.hpp"
#include "core/session/sampler.hpp"

namespace lifescope::ui {

/// The last minute of step times, on a log axis, with a line for each engine.
class StepTimeChart : public TimeChart {
 public:
  struct Reading {
    EngineId engine;
    double secondsPerGeneration = 0;  ///< The median of its last few points.
  };

  StepTimeChart() : StepTimeChart(new QValueAxis) {}

  void add(const StepTiming& timing);
  void clear();
  /// One for each engine that has points on the chart.
  std::vector<Reading> readings() const;

 private:
  struct Line {
    EngineId engine;
    QLineSeries* series;
  };

  explicit StepTimeChart(QValueAxis* timeAxis);
  QLineSeries& seriesFor(const EngineId& engine);

  QValueAxis* timeAxis_;
  std::vector<Line> lines_;
  double now_ = 0;
  Clock::time_point lastPoint_;
};

}  // namespace lifescope::ui
