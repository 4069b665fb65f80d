#include "app/compare/why_charts.hpp"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QHBoxLayout>
#include <QHorizontalPercentBarSeries>
#include <QToolTip>
#include <QValueAxis>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"

#include <ranges>

namespace lifescope::ui {

class SharesChart : public Chart {
 public:
  SharesChart() : Chart(Tr::tr("Shares of the time")) {
    chart()->legend()->setAlignment(Qt::AlignBottom);
    chart()->legend()->show();
    chart()->setMargins({0, 6, 16, 0});

    chart()->addSeries(bars_);
    bars_->setBarWidth(0.75);
    auto* shares = new QValueAxis;
    shares->setLabelFormat("%.0f%");
    shares->setTitleText(Tr::tr("Share of the time"));
    boards_->setGridLineVisible(false);
    boards_->setTitleText(Tr::tr("Board, and the whole time"));
    addAxis(shares, Qt::AlignBottom);
    addAxis(boards_, Qt::AlignLeft);
    bars_->attachAxis(shares);
    bars_->attachAxis(boards_);
    shares->setRange(0, 100);
    connect(bars_, &QAbstractBarSeries::hovered, this, [this](bool over, int index, QBarSet* set) {
      over ? QToolTip::showText(QCursor::pos(),
                                set->label() + ": " + qt(formatSeconds(set->at(index) / kScale)),
                                this)
           : QToolTip::hideText();
    });
  }

  void plot(const std::vector<bench::Result>& results, const QColor& colour) {
    using opencl::TimeShares;
    bars_->clear();
    QStringList boards;
    std::vector<TimeShares> times;
    for (const bench::Result& result : results | std::views::reverse) {
      times.push_back(result.breakdown.value_or(bench::Breakdown{}).seconds);
      boards << qt(result.measured.sizeText() + " · " + formatSeconds(times.back().total));
    }
    const QColor grey = Theme::of(palette()).faintText;
    for (const auto& [name, part, shade] : {std::tuple(Tr::tr("Launch"), &TimeShares::launch, grey),
                                            {Tr::tr("Kernel"), &TimeShares::kernel, colour},
                                            {Tr::tr("Transfer"), &TimeShares::transfer,
                                             mixed(colour, palette().base().color(), 0.6)}}) {
      auto* set = new QBarSet(name);
      for (const TimeShares& each : times) set->append(each.*part * kScale);
      bars_->append(set);
      set->setColor(shade);
      set->setBorderColor(Qt::transparent);
    }
    boards_->setCategories(boards);
    const auto longest =
        static_cast<int>(results.front().breakdown.value_or(bench::Breakdown{}).generations);
    chart()->setTitle(
        Tr::tr("A generation's time, in runs of up to %n generation(s)", "", longest));
  }

 private:
  static constexpr double kScale = 1e12;  // Qt takes very small sums for none

  QHorizontalPercentBarSeries* bars_ = new QHorizontalPercentBarSeries;
  QBarCategoryAxis* boards_ = new QBarCategoryAxis;
};

WhyCharts::WhyCharts() : shares_(new SharesChart) {
  setAccessibleName(Tr::tr("Why charts"));
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  for (QWidget* chart : QList<QWidget*>{shares_, roofline_}) {
    chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    layout->addWidget(chart, 1);
  }
}

void WhyCharts::plot(const ReportSet& reports, std::size_t report,
                     const bench::Explanation& explanation) {
  const QColor colour = reports.colourOf(report, explanation.contender);
  shares_->plot(explanation.results, colour);
  std::vector<RooflineChart::Mark> marks;
  // Read-back changes no kernel, so it has no mark of its own.
  for (const bench::Explanation& each : bench::explanationsIn(
           reports.all()[report], explanation.results.front().measured.ruleWithoutSize())) {
    const bench::Launching launching = each.contender.launching;
    const auto point = bench::RooflinePoint::of(each.results.back());
    if (point && each.contender.deviceId == explanation.contender.deviceId &&
        launching != bench::Launching::WithReadBack)
      marks.push_back({launching == bench::Launching::Batched ? Tr::tr("Many a launch")
                                                              : Tr::tr("One a launch"),
                       *point});
  }
  roofline_->setVisible(explanation.ceilings.has_value());
  if (explanation.ceilings) roofline_->plot(*explanation.ceilings, colour, marks);
}

}  // namespace lifescope::ui
