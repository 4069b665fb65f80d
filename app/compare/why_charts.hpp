#pragma once

#include <QWidget>

#include "app/compare/report_set.hpp"
#include "app/widgets/roofline_chart.hpp"

namespace lifescope::ui {

class SharesChart;

/// Where a device's time goes on each board, beside its roofline.
class WhyCharts : public QWidget {
 public:
  WhyCharts();

  void plot(const ReportSet& reports, std::size_t report, const bench::Explanation& explanation);

 private:
  SharesChart* shares_;
  RooflineChart* roofline_ = new RooflineChart;
};

}  // namespace lifescope::ui
