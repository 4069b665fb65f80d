#pragma once

#include <QLineSeries>

#include "app/time/time_range.hpp"
#include "app/widgets/chart.hpp"
#include "core/session/runner.hpp"

namespace lifescope::ui {

/// Population against generation, with a line at the present.
class PopulationChart : public Chart {
 public:
  explicit PopulationChart(std::function<void(Generation)> clicked);

  void plot(const BoardStatus& status, TimeRange range, bool logarithmic);

 protected:
  void mousePressEvent(QMouseEvent* event) override;

 private:
  std::function<void(Generation)> clicked_;
  Generation first_ = 0;  // x counts from it, so that a late start costs no precision
  Generation last_ = 0;
  QLineSeries* line_ = new QLineSeries;
  QLineSeries* present_ = new QLineSeries;
  LabelledAxis* across_ = new LabelledAxis;
  LabelledAxis* up_ = new LabelledAxis;
};

}  // namespace lifescope::ui
