#include "app/time/population_chart.hpp"

#include <QMouseEvent>
#include <algorithm>
#include <cmath>
#include <utility>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

std::string shortCount(double count) {
  constexpr double kLongest = 1e12;
  return count < kLongest ? formatCount(static_cast<Population>(std::round(count)))
                          : QString::number(count, 'g', 4).remove('+').toStdString();
}

/// About so many whole multiples of 1, 2 or 5 times a power of ten. The axis counts from `origin`.
void labelEvenly(LabelledAxis& axis, double origin, double length, int intervals) {
  const double rough = std::max(1.0, length / intervals);
  const double decade = std::pow(10, std::floor(std::log10(rough)));
  double step = 10 * decade;
  for (const double multiple : {5, 2, 1}) {
    if (multiple * decade >= rough) step = multiple * decade;
  }
  std::vector<LabelledAxis::Label> labels;
  const double lowest = std::ceil(origin / step) * step - origin;
  for (int index = 0; lowest + index * step <= length; ++index)
    labels.emplace_back(lowest + index * step, qt(shortCount(origin + lowest + index * step)));
  axis.label(0, length, labels);
}

}  // namespace

PopulationChart::PopulationChart(std::function<void(Generation)> clicked)
    : Chart(Tr::tr("Chart of the population")), clicked_(std::move(clicked)) {
  setCursor(Qt::PointingHandCursor);
  setToolTip(Tr::tr("Click to go to a generation."));
  chart()->setMargins({0, 6, fontMetrics().horizontalAdvance("0,000,000"), 0});
  addAxis(across_, Qt::AlignBottom);
  addAxis(up_, Qt::AlignLeft);
  for (QLineSeries* series : {line_, present_}) {
    chart()->addSeries(series);
    series->attachAxis(across_);
    series->attachAxis(up_);
  }
}

void PopulationChart::plot(const BoardStatus& status, TimeRange range, bool logarithmic) {
  first_ = range.first;
  last_ = range.last;
  QList<QPointF> points;
  for (const auto [generation, population] : status.time.populations) {
    if (!range.contains(generation)) continue;
    const auto cells = static_cast<double>(population);
    points << QPointF(static_cast<double>(generation - first_),
                      logarithmic ? std::log10(std::max(1.0, cells)) : cells);
  }
  if (points.empty()) points << QPointF();
  const auto [lowest, highest] = std::ranges::minmax(points, {}, &QPointF::y);
  labelEvenly(*across_, static_cast<double>(first_),
              std::max(1.0, static_cast<double>(last_ - first_)), 6);
  if (logarithmic) {
    up_->fitDecades(lowest.y(), highest.y(), shortCount);
  } else {
    labelEvenly(*up_, 0, std::max(1.0, 1.08 * highest.y()), 4);
  }
  // A pen wider than a pixel makes a jagged line many times as slow to draw.
  line_->setPen(QPen(palette().highlight(), 1));
  line_->replace(points);
  const auto now = static_cast<double>(std::clamp(status.generation, first_, last_) - first_);
  present_->setVisible(range.contains(status.generation));
  present_->setPen(QPen(Theme::of(palette()).ghost, 1.5));
  present_->replace({{now, up_->min()}, {now, up_->max()}});
}

void PopulationChart::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  const double x = chart()->mapToValue(chart()->mapFromScene(mapToScene(event->pos())), line_).x();
  clicked_(first_ + static_cast<Generation>(
                        std::round(std::clamp(x, 0.0, static_cast<double>(last_ - first_)))));
}

}  // namespace lifescope::ui
