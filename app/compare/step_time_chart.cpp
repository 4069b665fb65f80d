#include "compare/step_time_chart.hpp"

#include <QGraphicsLayout>
#include <algorithm>
#include <cmath>
#include <limits>

#include "style/text.hpp"
#include "style/theme.hpp"

namespace lifescope::ui {
namespace {

constexpr double kSecondsShown = 60;
constexpr double kFewestSecondsShown = 15;
/// A pause is drawn no longer than this, so that it does not push everything off the chart.
constexpr double kLongestGapSeconds = 1;
constexpr double kShortestTime = 1e-15;

}  // namespace

StepTimeChart::StepTimeChart() {
  setAccessibleName("Chart of step times");
  setRenderHint(QPainter::Antialiasing);
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setMinimumHeight(fontMetrics().height() * 7);
  chart()->legend()->hide();
  chart()->layout()->setContentsMargins(0, 0, 0, 0);
  chart()->setMargins({0, 6, 12, 0});
  chart()->setBackgroundRoundness(0);
  timeAxis_->setLabelFormat("%.0f s");
  timeAxis_->setTickType(QValueAxis::TicksDynamic);
  timeAxis_->setTickInterval(5);
  timeAxis_->setGridLineVisible(false);
  logAxis_->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
  logAxis_->setLineVisible(false);
  chart()->addAxis(timeAxis_, Qt::AlignBottom);
  chart()->addAxis(logAxis_, Qt::AlignLeft);
  applyTheme();
}

QLineSeries& StepTimeChart::seriesFor(const EngineId& engine) {
  const auto known = std::ranges::find(lines_, engine, &Line::engine);
  if (known != lines_.end()) return *known->series;
  auto* series = new QLineSeries;
  chart()->addSeries(series);
  series->attachAxis(timeAxis_);
  series->attachAxis(logAxis_);
  series->setName(qt(engine.label()).toHtmlEscaped());
  series->setPen(QPen(colourOf(engine), 1.5));
  series->setPointsVisible(true);
  series->setMarkerSize(2);
  lines_.push_back({engine, series});
  return *series;
}

void StepTimeChart::add(const StepTiming& timing) {
  if (!lines_.empty()) now_ += std::min(kLongestGapSeconds, secondsSince(lastPoint_));
  lastPoint_ = Clock::now();
  seriesFor(timing.engine)
      .append(now_, std::log10(std::max(timing.secondsPerGeneration, kShortestTime)));
  for (const Line& line : lines_) {
    while (line.series->count() > 0 && line.series->at(0).x() < now_ - kSecondsShown)
      line.series->remove(0);
  }
  fitAxes();
}

void StepTimeChart::clear() {
  chart()->removeAllSeries();
  lines_.clear();
  now_ = 0;
}

std::vector<StepTimeChart::Reading> StepTimeChart::readings() const {
  constexpr int kPoints = 5;
  std::vector<Reading> result;
  for (const auto& [engine, series] : lines_) {
    QList<QPointF> last = series->points().mid(std::max(0, series->count() - kPoints));
    if (last.empty()) continue;
    std::ranges::sort(last, {}, &QPointF::y);
    result.push_back({engine, std::pow(10, last[last.size() / 2].y())});
  }
  std::ranges::stable_sort(result, {}, [](const Reading& reading) { return reading.engine.kind; });
  return result;
}

void StepTimeChart::fitAxes() {
  timeAxis_->setRange(std::max(0.0, now_ - kSecondsShown), std::max(kFewestSecondsShown, now_));
  double lowest = std::numeric_limits<double>::max();
  double highest = std::numeric_limits<double>::lowest();
  for (const Line& line : lines_) {
    for (const QPointF& point : line.series->points()) {
      lowest = std::min(lowest, point.y());
      highest = std::max(highest, point.y());
    }
  }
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

void StepTimeChart::applyTheme() {
  const Theme theme = Theme::of(palette());
  chart()->setBackgroundBrush(palette().base());
  setBackgroundBrush(palette().base());
  for (QAbstractAxis* axis : chart()->axes()) {
    axis->setLabelsColor(theme.faintText);
    axis->setGridLineColor(theme.line);
    axis->setLinePenColor(theme.line);
    axis->setTruncateLabels(false);
  }
}

void StepTimeChart::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) applyTheme();
  QChartView::changeEvent(event);
}

}  // namespace lifescope::ui
