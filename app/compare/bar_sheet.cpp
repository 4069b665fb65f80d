#include "app/compare/bar_sheet.hpp"

#include <QBarSet>
#include <QHorizontalStackedBarSeries>
#include <QToolTip>
#include <QValueAxis>
#include <map>

#include "app/widgets/chart.hpp"
#include "app/widgets/text.hpp"
#include "core/bench/comparison.hpp"

namespace lifescope::ui {
namespace {

struct Bar {
  std::size_t report;
  bench::Result result;
};

QString headingOf(const bench::Case& run) {
  const QStringList forms{"%1",
                          Tr::tr("Memory bandwidth: %1"),
                          Tr::tr("Memory bandwidth: %1"),
                          Tr::tr("Arithmetic: %1"),
                          Tr::tr("Transfer: %1"),
                          Tr::tr("Transfer: %1"),
                          Tr::tr("Launch %1 (shorter is better)")};
  return forms.at(static_cast<int>(run.workload)).arg(qt(run.title()));
}

/// Qt's axes cannot line up labels across charts, so the words beside the bars are painted here.
class BarChart : public Chart {
 public:
  /// The first bar goes at the top.
  BarChart(const ReportSet& reports, const std::vector<Bar>& bars)
      : Chart(headingOf(bars.front().result.measured)) {
    const auto count = static_cast<int>(bars.size());
    // A tag that all the bars share is said once, which leaves their names more room.
    const std::size_t first = bars.front().report;
    const bool oneSource = first != 0 && std::ranges::count(bars, first, &Bar::report) == count;
    heading_ = (oneSource ? ReportSet::tagOf(first) + " · " : "") + accessibleName();
    auto* series = new QHorizontalStackedBarSeries;
    series->setBarWidth(0.7);
    double longest = 0;
    for (const auto& [report, result] : bars) {
      const bool isTime = result.measured.workload == bench::Workload::Latency;
      const double amount = isTime ? result.seconds.median : result.rate();
      const double length = result.verified ? amount : 0;
      longest = std::max(longest, length);
      auto* set = new QBarSet({});
      set->append(QList<qreal>(count - 1 - names_.size(), 0) << length);
      series->append(set);
      QColor colour = reports.colourOf(report, result.measured.contender);
      colour.setAlpha(report == 0 ? 255 : 160);
      set->setBrush(colour);
      set->setBorderColor(Qt::transparent);
      names_ << (oneSource ? qt(reports.all()[report].hardware.labelOf(result.measured))
                           : reports.nameOf(report, result.measured));
      figures_ << (result.verified ? qt(result.rateText()) : Tr::tr("WRONG"));
      tips_ << reports.detailsOf(report, result);
    }
    chart()->addSeries(series);
    const auto addHiddenAxis = [&](Qt::Alignment side, double from, double to) {
      auto* axis = new QValueAxis;
      addAxis(axis, side);
      series->attachAxis(axis);
      axis->setRange(from, to);
      axis->hide();
    };
    addHiddenAxis(Qt::AlignBottom, 0, longest);
    addHiddenAxis(Qt::AlignLeft, -0.5, count - 0.5);
    setFixedHeight(headHeight() + rowHeight() * count);
  }

 protected:
  void resizeEvent(QResizeEvent* event) override {
    Chart::resizeEvent(event);
    chart()->setPlotArea(barArea());
  }

  void drawForeground(QPainter* painter, const QRectF& /*exposed*/) override {
    constexpr int kGap = 6;
    const QRect bars = barArea();
    QFont bold = font();
    bold.setBold(true);
    painter->setPen(palette().text().color());
    painter->setFont(bold);
    painter->drawText(QRect(kGap, 0, width(), headHeight() - 2), Qt::AlignBottom, heading_);
    painter->setFont(font());
    for (int row = 0; row < names_.size(); ++row) {
      const int top = bars.top() + row * rowHeight();
      const QRect name(kGap, top, bars.left() - 2 * kGap, rowHeight());
      painter->drawText(name, Qt::AlignVCenter, shortened(names_[row], name.width()));
      painter->drawText(QRect(0, top, width() - 2 * kGap, rowHeight()),
                        Qt::AlignVCenter | Qt::AlignRight, figures_[row]);
    }
  }

  bool viewportEvent(QEvent* event) override {
    if (event->type() != QEvent::ToolTip) return Chart::viewportEvent(event);
    const auto& help = dynamic_cast<const QHelpEvent&>(*event);
    const int row = (help.y() - headHeight() + rowHeight()) / rowHeight();
    const QString tip = tips_.value(row - 1);
    QToolTip::showText(help.globalPos(), tip.isEmpty() ? tip : plainToolTip(tip), this);
    return true;
  }

 private:
  /// The model and the library tell bars apart, so the words between them go first.
  QString shortened(const QString& name, int room) const {
    const QString library = name.contains(',') ? name.mid(name.lastIndexOf(',')) : "";
    return fontMetrics().elidedText(name.chopped(library.size()), Qt::ElideRight,
                                    room - fontMetrics().horizontalAdvance(library)) +
           library;
  }

  int rowHeight() const { return fontMetrics().height() + 4; }
  int headHeight() const { return rowHeight() + 8; }

  QRect barArea() const {
    const int figure = fontMetrics().horizontalAdvance("88.8 Gcells/s") + 24;
    const int name = (width() - figure) * 2 / 3;
    return {name, headHeight(), width() - name - figure, height() - headHeight()};
  }

  QString heading_;
  QStringList names_;
  QStringList figures_;
  QStringList tips_;
};

}  // namespace

BarSheet::BarSheet() {
  setAccessibleName(Tr::tr("Bar charts"));
  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
  grid_->setContentsMargins(4, 4, 4, 4);
  grid_->setAlignment(Qt::AlignTop);
  grid_->setColumnStretch(0, 1);
  grid_->setColumnStretch(1, 1);
}

void BarSheet::plot(const ReportSet& reports, const std::string& rule) {
  qDeleteAll(findChildren<QChartView*>());
  std::map<std::pair<bench::Workload, bench::Precision>, std::vector<Bar>> groups;
  for (std::size_t report = 0; report < reports.all().size(); ++report) {
    for (const bench::Result& result : bench::bestOf(reports.all()[report], rule))
      groups[{result.measured.workload, result.measured.precision}].push_back({report, result});
  }
  int index = 0;
  for (auto& [key, bars] : groups) {
    std::ranges::stable_sort(bars, bench::ranksBefore, &Bar::result);
    auto* chart = new BarChart(reports, bars);
    chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid_->addWidget(chart, index / 2, index % 2, Qt::AlignTop);
    ++index;
  }
}

}  // namespace lifescope::ui
