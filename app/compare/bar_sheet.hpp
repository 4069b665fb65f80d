#pragma once

#include <QGridLayout>
#include <QWidget>

#include "app/compare/report_set.hpp"

namespace lifescope::ui {

/// A small bar chart for each workload, with a bar for each device and library.
class BarSheet : public QWidget {
 public:
  BarSheet();

  void plot(const ReportSet& reports, const std::string& rule);
  bool empty() const { return grid_->count() == 0; }

 private:
  QGridLayout* grid_ = new QGridLayout(this);
};

}  // namespace lifescope::ui
