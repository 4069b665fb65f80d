#include "app/widgets/time_chart.hpp"

#include <algorithm>
#include <limits>

#include "core/life/numbers.hpp"

namespace lifescope::ui {

TimeChart::TimeChart(const QString& name, QAbstractAxis* across) : Chart(name), across_(across) {
  across->setGridLineVisible(false);
  logAxis_->setLineVisible(false);
  addAxis(across, Qt::AlignBottom);
  addAxis(logAxis_, Qt::AlignLeft);
}

void TimeChart::addSeries(QAbstractSeries* series) {
  chart()->addSeries(series);
  series->attachAxis(across_);
  series->attachAxis(logAxis_);
}

QLineSeries* TimeChart::addLine(const QString& name, const QColor& colour, Qt::PenStyle style) {
  auto* series = new QLineSeries;
  addSeries(series);
  series->setName(name.toHtmlEscaped());
  QPen pen(colour, 1.5, style);
  // Qt's own dashes and dots look alike on a thin line.
  if (style == Qt::DashLine) pen.setDashPattern({5, 4});
  if (style == Qt::DotLine) pen.setDashPattern({0.5, 3});
  series->setPen(pen);
  series->setPointsVisible(true);
  series->setMarkerSize(2);
  return series;
}

void TimeChart::fitTimes() {
  double lowest = std::numeric_limits<double>::max();
  double highest = std::numeric_limits<double>::lowest();
  for (const QAbstractSeries* series : chart()->series()) {
    for (const QPointF& point : qobject_cast<const QLineSeries*>(series)->points()) {
      lowest = std::min(lowest, point.y());
      highest = std::max(highest, point.y());
    }
  }
  if (lowest <= highest) logAxis_->fitDecades(lowest, highest, formatSeconds);
}

}  // namespace lifescope::ui
