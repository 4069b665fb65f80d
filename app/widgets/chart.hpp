#pragma once

#include <QCategoryAxis>
#include <QChartView>
#include <functional>
#include <string>

namespace lifescope::ui {

/// A chart in the window's colours, with no legend and little margin.
class Chart : public QChartView {
 public:
  explicit Chart(const QString& name);

 protected:
  /// It takes over the axis.
  void addAxis(QAbstractAxis* axis, Qt::Alignment side);
  void changeEvent(QEvent* event) override;

 private:
  void applyTheme();
};

/// An axis whose labels are given one by one. Qt's own can write no units.
class LabelledAxis : public QCategoryAxis {
 public:
  using Label = std::pair<double, QString>;

  LabelledAxis() { setLabelsPosition(AxisLabelsPositionOnValue); }

  /// The labels are plain text, in rising order.
  void label(double lowest, double highest, const std::vector<Label>& labels);
  /// For an axis that holds log10 of its values: makes room for those, between powers of ten.
  void fitDecades(double lowest, double highest, const std::function<std::string(double)>& text,
                  int mostIntervals = 4);

 private:
  std::vector<Label> labels_;
};

}  // namespace lifescope::ui
