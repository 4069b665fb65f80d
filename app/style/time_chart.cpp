#include "style/time_chart.hpp"

#include <QGraphicsLayout>
#include <algorithm>
#include <cmath>
#include <limits>

#include "style/text.hpp"
#include "style/theme.hpp"

namespace lifescope::ui {

TimeChart::TimeChart(const QString& name, QAbstractAxis* across) : across_(across) {
  setAccessibleName(name);
  setRenderHint(QPainter::Antialiasing);
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setMinimumHeight(fontMetrics().height() * 7);
  chart()->legend()->hide();
  chart()->layout()->setContentsMargins(0, 0, 0, 0);
  chart()->setMargins({0, 6, 12, 0});
  chart()->setBackgroundRoundness(0);
  across->setGridLineVisible(false);
  logAxis_->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
  logAxis_->setLineVisible(false);
  chart()->addAxis(across, Qt::AlignBottom);
  chart()->addAxis(logAxis_, Qt::AlignLeft);
  applyTheme();
}

QLineSeries* TimeChart::addLine(const QString& name, const QColor& colour, Qt::PenStyle style) {
  auto* series = new QLineSeries;
  chart()->addSeries(series);
  series->attachAxis(across_);
  series->attachAxis(logAxis_);
  series->setName(name.toHtmlEscaped());
  series->setPen(QPen(colour, 1.5, style));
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
  if (lowest > highest) return;
  constexpr int kMostIntervals = 4;
  const int bottom = static_cast<int>(std::floor(lowest));
  const int decades = std::max(1, static_cast<int>(std::ceil(highest)) - bottom);
  const int interval = (decades + kMostIntervals - 1) / kMostIntervals;
  const int top = bottom + (decades + interval - 1) / interval * interval;
  // A little room at each end keeps the outer labels and points whole.
  const double room = 0.04 * (top - bottom);
  if (logAxis_->count() > 0 && logAxis_->min() == bottom - room && logAxis_->max() == top + room)
    return;
  for (const QString& label : logAxis_->categoriesLabels()) logAxis_->remove(label);
  logAxis_->setStartValue(bottom - 1);
  logAxis_->setRange(bottom - room, top + room);
  for (int decade = bottom; decade <= top; decade += interval) {
    logAxis_->append(qt(formatSeconds(std::pow(10, decade))), decade);
  }
}

void TimeChart::applyTheme() {
  const Theme theme = Theme::of(palette());
  chart()->setBackgroundBrush(palette().base());
  setBackgroundBrush(palette().base());
  chart()->legend()->setLabelColor(palette().text().color());
  for (QAbstractAxis* axis : chart()->axes()) {
    axis->setLabelsColor(theme.faintText);
    axis->setGridLineColor(theme.line);
    axis->setLinePenColor(theme.line);
    axis->setTruncateLabels(false);
  }
}

void TimeChart::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) applyTheme();
  QChartView::changeEvent(event);
}

}  // namespace lifescope::ui
