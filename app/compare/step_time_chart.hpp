#pragma once

#include <QValueAxis>
#include <vector>

#include "app/widgets/time_chart.hpp"
#include "core/session/sampler.hpp"

namespace lifescope::ui {

/// The last minute of step times, on a log axis, with a line for each engine's copies and a dashed
/// one for the engine at work.
class StepTimeChart : public TimeChart {
 public:
  struct Reading {
    EngineId engine;
    bool atWork = false;
    double secondsPerGeneration = 0;  ///< The median of its last few points.
  };

  StepTimeChart() : StepTimeChart(new QValueAxis) {}

  void add(const StepTiming& timing);
  void clear();
  /// One for each engine whose copies are on the chart, and last the engine that is at work.
  std::vector<Reading> readings() const;

 private:
  struct Line {
    EngineId engine;
    bool atWork;
    QLineSeries* series;
  };

  explicit StepTimeChart(QValueAxis* timeAxis);
  QLineSeries& seriesFor(const EngineId& engine, bool atWork);

  QValueAxis* timeAxis_;
  std::vector<Line> lines_;
  const QLineSeries* working_ = nullptr;
  double now_ = 0;
  Clock::time_point lastPoint_;
};

}  // namespace lifescope::ui
