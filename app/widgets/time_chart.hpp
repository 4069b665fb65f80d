#pragma once

#include <QLineSeries>

#include "app/widgets/chart.hpp"

namespace lifescope::ui {

/// Lines of times on a log axis. A point's y is log10 of its seconds.
class TimeChart : public Chart {
 protected:
  /// It takes over the axis.
  TimeChart(const QString& name, QAbstractAxis* across);

  /// `name` is plain text.
  QLineSeries* addLine(const QString& name, const QColor& colour,
                       Qt::PenStyle style = Qt::SolidLine);
  /// It takes over the series.
  void addSeries(QAbstractSeries* series);
  /// Makes the log axis hold every point of the lines, between whole powers of ten.
  void fitTimes();
  LabelledAxis& logAxis() { return *logAxis_; }

 private:
  QAbstractAxis* across_;
  LabelledAxis* logAxis_ = new LabelledAxis;
};

}  // namespace lifescope::ui
