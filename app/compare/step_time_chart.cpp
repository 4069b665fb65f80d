#include "app/compare/step_time_chart.hpp"

#include <algorithm>
#include <cmath>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

constexpr double kSecondsShown = 60;
constexpr double kFewestSecondsShown = 15;
/// A pause is drawn no longer than this, so that it does not push everything off the chart.
constexpr double kLongestGapSeconds = 1;
constexpr double kShortestTime = 1e-15;

}  // namespace

StepTimeChart::StepTimeChart(QValueAxis* timeAxis)
    : TimeChart(Tr::tr("Chart of step times"), timeAxis), timeAxis_(timeAxis) {
  timeAxis_->setLabelFormat("%.0f s");
  timeAxis_->setTickType(QValueAxis::TicksDynamic);
}

QLineSeries& StepTimeChart::seriesFor(const EngineId& engine, bool atWork) {
  // Each check of a lab kernel makes a new engine, which goes on with the line of the last.
  const auto known = std::ranges::find_if(lines_, [&](const Line& line) {
    return line.atWork == atWork && line.engine.device == engine.device &&
           line.engine.label() == engine.label();
  });
  if (known != lines_.end()) return *known->series;
  QLineSeries* series =
      atWork ? addLine(Tr::tr("At work: %1").arg(nameOf(engine)), colourOf(engine), Qt::DashLine)
             : addLine(nameOf(engine), colourOf(engine));
  series->setPointsVisible(!atWork);
  return *lines_.emplace_back(Line{engine, atWork, series}).series;
}

void StepTimeChart::add(const StepTiming& timing) {
  if (!lines_.empty()) now_ += std::min(kLongestGapSeconds, secondsSince(lastPoint_));
  lastPoint_ = Clock::now();
  const bool atWork = timing.source == StepTiming::Source::AtWork;
  QLineSeries& series = seriesFor(timing.engine, atWork);
  if (atWork) working_ = &series;
  series.append(now_, std::log10(std::max(timing.secondsPerGeneration, kShortestTime)));
  for (const Line& line : lines_) {
    while (line.series->count() > 0 && line.series->at(0).x() < now_ - kSecondsShown)
      line.series->remove(0);
  }
  timeAxis_->setRange(std::max(0.0, now_ - kSecondsShown), std::max(kFewestSecondsShown, now_));
  timeAxis_->setTickInterval(now_ < 2 * kFewestSecondsShown ? 5 : 15);
  fitTimes();
}

void StepTimeChart::clear() {
  chart()->removeAllSeries();
  lines_.clear();
  working_ = nullptr;
  now_ = 0;
}

std::vector<StepTimeChart::Reading> StepTimeChart::readings() const {
  constexpr int kPoints = 5;
  std::vector<Reading> result;
  for (const auto& [engine, atWork, series] : lines_) {
    QList<QPointF> last = series->points().mid(std::max(0, series->count() - kPoints));
    if (last.empty() || (atWork && series != working_)) continue;
    std::ranges::sort(last, {}, &QPointF::y);
    result.push_back({engine, atWork, std::pow(10, last[last.size() / 2].y())});
  }
  std::ranges::stable_sort(result, {}, [](const Reading& reading) {
    return std::pair(reading.atWork, reading.engine.kind);
  });
  return result;
}

}  // namespace lifescope::ui
