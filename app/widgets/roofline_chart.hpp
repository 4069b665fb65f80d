#pragma once

#include "app/widgets/time_chart.hpp"
#include "core/bench/explanation.hpp"

namespace lifescope::ui {

/// A device's ceilings as a roof over gates a byte, with some work placed under it.
class RooflineChart : public TimeChart {
 public:
  struct Mark {
    QString name;  ///< Plain text.
    bench::RooflinePoint point;
  };

  RooflineChart() : RooflineChart(new LabelledAxis) {}

  void plot(const opencl::Ceilings& ceilings, const QColor& colour, const std::vector<Mark>& marks);

 private:
  explicit RooflineChart(LabelledAxis* across);

  LabelledAxis* across_;
};

}  // namespace lifescope::ui
