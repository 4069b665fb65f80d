#pragma once

#include <QLabel>
#include <QPushButton>

#include "app/widgets/roofline_chart.hpp"
#include "core/lab/trial.hpp"

namespace lifescope::ui {

/// A correct kernel's place under its device's ceilings.
class RooflinePage : public QWidget {
  Q_OBJECT

 public:
  RooflinePage();

  void showVerdict(const drivers::Device& device, const lab::Verdict& verdict);
  void clear();
  /// Reads the device's record again.
  void refresh();

 Q_SIGNALS:
  void ceilingsWanted(const lifescope::drivers::Device& device);

 private:
  std::optional<drivers::Device> device_;
  bench::RooflinePoint point_;
  QLabel* sentence_;
  QPushButton* measure_;
  RooflineChart* chart_ = new RooflineChart;
};

}  // namespace lifescope::ui
