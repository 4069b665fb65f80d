#pragma once

#include <QCategoryAxis>
#include <QChartView>
#include <QLineSeries>

namespace lifescope::ui {

/// Lines of times on a log axis, in the window's colours. A point's y is log10 of its seconds.
class TimeChart : public QChartView {
 protected:
  /// It takes over the axis.
  TimeChart(const QString& name, QAbstractAxis* across);

  /// `name` is plain text.
  QLineSeries* addLine(const QString& name, const QColor& colour,
                       Qt::PenStyle style = Qt::SolidLine);
  /// Makes the log axis hold every point, between whole powers of ten.
  void fitTimes();
  void changeEvent(QEvent* event) override;

 private:
  void applyTheme();

  QAbstractAxis* across_;
  // Qt's own log axis cannot write units, so this one holds logarithms and is labelled by hand.
  QCategoryAxis* logAxis_ = new QCategoryAxis;
};

}  // namespace lifescope::ui
