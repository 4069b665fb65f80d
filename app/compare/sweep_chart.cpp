#include "app/compare/sweep_chart.hpp"

#include <QAreaSeries>
#include <QLegendMarker>
#include <QToolTip>
#include <cmath>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"

#include <ranges>

namespace lifescope::ui {
namespace {

constexpr QColor kHollow(0, 0, 0, 1);  // Qt takes no brush for the theme's

void keepOutOfLegend(QAbstractSeries& series) {
  for (QLegendMarker* marker : series.chart()->legend()->markers(&series))
    marker->setVisible(false);
}

void showTip(QWidget* widget, bool over, const QString& text) {
  over ? QToolTip::showText(QCursor::pos(), plainToolTip(text), widget) : QToolTip::hideText();
}

Qt::PenStyle styleOf(bench::Launching launching) {
  return std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine}.at(
      static_cast<std::size_t>(launching));
}

/// A contender has one name in the legend, however it is launched.
QString legendNameOf(const ReportSet& reports, std::size_t report, bench::Case run) {
  run.contender.launching = bench::Launching::Batched;
  return reports.nameOf(report, run);
}

QString legendNameOf(bench::Launching launching) {
  return QStringList{Tr::tr("Many generations a launch"), Tr::tr("One generation a launch"),
                     Tr::tr("With read-back")}
      .at(static_cast<int>(launching));
}

}  // namespace

SweepChart::SweepChart(LabelledAxis* across)
    : TimeChart(Tr::tr("Sweep chart"), across), across_(across) {
  QLegend& legend = *chart()->legend();
  legend.setAlignment(Qt::AlignRight);
  legend.setMarkerShape(QLegend::MarkerShapeFromSeries);
  legend.setShowToolTips(true);
  legend.show();
  across->setTitleText(Tr::tr("Side of the board, in cells"));
  chart()->setMargins({4, 2, 0, 0});
}

QPointF SweepChart::pointOf(const bench::Result& result, double seconds) const {
  return {std::log2(result.work) / 2,
          std::log10(options_.asRate ? result.work / seconds : seconds)};
}

void SweepChart::plot(const ReportSet& reports, const Options& options) {
  chart()->removeAllSeries();
  options_ = options;
  names_.clear();
  shown_.clear();
  verdicts_.clear();
  launchings_.clear();
  for (std::size_t report = 0; report < reports.all().size(); ++report) {
    std::vector<bench::Series> all = bench::seriesIn(reports.all()[report], options.rule);

    for (const bench::Series& series : all) plotSeries(reports, report, series);
    std::vector<bench::Crossover> crossovers = bench::crossoversOf(all);
    std::erase_if(crossovers, [&](const bench::Crossover& crossover) {
      return isHidden(reports, report, crossover.largest);
    });
    for (const bench::Crossover& crossover : crossovers) {
      if (!crossover.from) continue;
      const bench::Result& from = *crossover.from;
      QScatterSeries* ring =
          mark(pointOf(from, from.seconds.median), reports.colourOf(report, crossover.contender),
               Tr::tr("Faster than the CPU from here up") + '\n' + reports.detailsOf(report, from));
      ring->setName("crossover");
      ring->setBrush(kHollow);
    }
    // The legend names every device, and words for them all would leave the chart no room.
    const QString tag = report == 0 ? "" : ReportSet::tagOf(report) + ": ";
    const std::vector<std::string> sentences =
        bench::inWords(reports.all()[report].hardware, crossovers);
    for (const std::string& sentence :
         sentences | std::views::take(options.standsAlone ? sentences.size() : 1))
      verdicts_ << tag + qt(sentence).replace("the CPU", report == 0 ? "the CPU" : "its CPU");
  }
  if (!options.standsAlone && verdicts_.size() > 2) verdicts_.resize(2);
  explainStyles();
  showVerdicts();
  fitAxes();
}

bool SweepChart::isHidden(const ReportSet& reports, std::size_t report,
                          const bench::Case& run) const {
  return options_.hidden.contains(legendNameOf(reports, report, run)) ||
         (!run.contender.device.empty() &&
          options_.hidden.contains(legendNameOf(run.contender.launching)));
}

void SweepChart::explainStyles() {
  const QColor grey = Theme::of(palette()).faintText;
  for (const bench::Launching launching : launchings_) {
    if (launchings_.size() > 1 || launching != bench::Launching::Batched)
      addToLegend(legendNameOf(launching), grey, styleOf(launching));
  }
  if (std::ranges::count(chart()->series(), "crossover", &QAbstractSeries::name) == 0) return;
  auto* ring = new QScatterSeries;
  addSeries(ring);
  ring->setName(Tr::tr("Beats the CPU from here"));
  ring->setPen(QPen(grey, 2));
  ring->setBrush(kHollow);
  ring->setMarkerSize(10);
}

void SweepChart::addToLegend(const QString& name, const QColor& colour, Qt::PenStyle style) {
  const bool hidden = options_.hidden.contains(name);
  if (names_.contains(name) || (hidden && options_.standsAlone)) return;
  names_ << name;
  QLineSeries* key = addLine(name, colour, style);
  if (style == Qt::SolidLine) key->setPen(QPen(colour, 2.5));
  QLegendMarker* marker = chart()->legend()->markers(key).front();
  if (hidden) marker->setLabelBrush(palette().brush(QPalette::Disabled, QPalette::Text));
  // Queued, since plotting again deletes the marker.
  connect(
      marker, &QLegendMarker::clicked, this, [this, name] { Q_EMIT legendClicked(name); },
      Qt::QueuedConnection);
}

void SweepChart::showVerdicts() {
  // Qt would cut a long title short, so it is wrapped here.
  QStringList lines;
  for (const QString& verdict : verdicts_) {
    lines << QString();
    for (const QString& word : verdict.split(' ')) {
      if (fontMetrics().horizontalAdvance(lines.back() + word) > width() - 40) lines << QString();
      lines.back() += word + ' ';
    }
  }
  chart()->setTitle(lines.join('\n').toHtmlEscaped().replace('\n', "<br>"));
}

void SweepChart::resizeEvent(QResizeEvent* event) {
  showVerdicts();
  TimeChart::resizeEvent(event);
}

bool SweepChart::viewportEvent(QEvent* event) {
  // The scene has no tooltip for a series, and would take down the one that hovering has put up.
  if (event->type() == QEvent::ToolTip &&
      chart()->plotArea().contains(dynamic_cast<QHelpEvent&>(*event).pos()))
    return true;
  return TimeChart::viewportEvent(event);
}

void SweepChart::plotSeries(const ReportSet& reports, std::size_t report,
                            const bench::Series& series) {
  const bench::Case& first = series.results.front().measured;
  const QColor colour = reports.colourOf(report, series.contender);
  addToLegend(legendNameOf(reports, report, first), colour, Qt::SolidLine);
  if (!series.contender.device.empty()) launchings_.insert(series.contender.launching);
  if (isHidden(reports, report, first)) return;
  auto* band = new QAreaSeries;
  band->setUpperSeries(new QLineSeries(band));
  band->setLowerSeries(new QLineSeries(band));
  QList<QPointF> points;
  QStringList tips;
  bool labelled = false;  // one label a series, since neighbours' would overlap
  for (const bench::Result& result : series.results) {
    shown_ << pointOf(result, result.seconds.median);
    if (!result.verified) {
      QScatterSeries* wrong =
          mark(shown_.back(), Theme::of(palette()).error, reports.detailsOf(report, result));
      wrong->setName("wrong");
      wrong->setMarkerShape(QScatterSeries::MarkerShapeTriangle);
      wrong->setPointLabelsFormat(Tr::tr("wrong"));
      wrong->setPointLabelsColor(wrong->color());
      wrong->setPointLabelsClipping(false);
      wrong->setPointLabelsVisible(!std::exchange(labelled, true));
      continue;
    }
    points << shown_.back();
    tips << reports.detailsOf(report, result);
    band->upperSeries()->append(pointOf(result, result.seconds.slowest));
    band->lowerSeries()->append(pointOf(result, result.seconds.fastest));
  }
  addSeries(band);
  band->setPen(Qt::NoPen);
  band->setBrush(QColor(colour.red(), colour.green(), colour.blue(), 50));
  keepOutOfLegend(*band);

  QLineSeries* line =
      addLine(reports.nameOf(report, first), colour, styleOf(series.contender.launching));
  keepOutOfLegend(*line);
  line->setMarkerSize(3);
  line->replace(points);
  connect(line, &QLineSeries::hovered, this, [this, points, tips](QPointF at, bool over) {
    const auto nearest = std::ranges::min_element(
        points, {}, [&](const QPointF& point) { return std::abs(point.x() - at.x()); });
    showTip(this, over, tips.value(nearest - points.begin()));
  });
}

QScatterSeries* SweepChart::mark(QPointF point, const QColor& colour, const QString& tip) {
  auto* marker = new QScatterSeries;
  marker->append(point);
  addSeries(marker);
  marker->setMarkerSize(13);
  marker->setBrush(colour);
  marker->setPen(QPen(colour, 2));
  keepOutOfLegend(*marker);
  connect(marker, &QScatterSeries::hovered, this,
          [this, tip](QPointF /*at*/, bool over) { showTip(this, over, tip); });
  return marker;
}

void SweepChart::fitAxes() {
  constexpr int kMostLabels = 12;
  const QRectF bounds =
      shown_.empty() ? QRectF(6, options_.asRate ? 6 : -6, 0, 3) : shown_.boundingRect();
  const int first = static_cast<int>(std::floor(bounds.left()));
  const int last = std::max(first + 6, static_cast<int>(std::ceil(bounds.right())));
  std::vector<LabelledAxis::Label> labels;
  for (int power = first; power <= last; power += divideRoundingUp(last - first + 1, kMostLabels))
    labels.emplace_back(power, qt(formatCount(Population{1} << power)));
  across_->label(first - 0.3, last + 0.4, labels);
  logAxis().setTitleText(options_.asRate ? Tr::tr("Rate") : Tr::tr("One generation"));
  logAxis().fitDecades(bounds.top(), bounds.bottom(),
                       options_.asRate ? formatCellRate : formatSeconds, 9);
}

}  // namespace lifescope::ui
