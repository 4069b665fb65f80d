#include "app/lab/trial_chart.hpp"

#include <QToolTip>
#include <QVBoxLayout>
#include <cmath>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"
#include "core/lab/wording.hpp"

namespace lifescope::ui {

/// Each line has a time, or 0 for none, for each of a row of labels.
class TrialChart::Plot : public TimeChart {
 public:
  explicit Plot(const QString& name, LabelledAxis* across = new LabelledAxis)
      : TimeChart(name, across), across_(across) {}

  void reset(const QStringList& labels) {
    constexpr int kMostLevelLabels = 8;
    chart()->removeAllSeries();
    std::vector<LabelledAxis::Label> placed;
    placed.reserve(labels.size());
    for (const QString& label : labels) placed.emplace_back(placed.size(), label);
    across_->label(-0.4, static_cast<double>(labels.size()) - 0.6, placed);
    across_->setLabelsAngle(labels.size() > kMostLevelLabels ? -60 : 0);
  }

  void add(const QString& name, const QColor& colour, Qt::PenStyle style,
           const std::vector<double>& seconds) {
    QLineSeries* line = addLine(name, colour, style);
    line->setMarkerSize(3);
    for (int index = 0; index < std::ssize(seconds); ++index) {
      if (seconds[index] > 0) line->append(index, std::log10(seconds[index]));
    }
    connect(line, &QLineSeries::hovered, this, [this, name, seconds](QPointF point, bool over) {
      const int index = std::clamp(qRound(point.x()), 0, static_cast<int>(seconds.size()) - 1);
      const QString text = name + ", " + across_->categoriesLabels().value(index) + ": " +
                           qt(formatSeconds(seconds[index]));
      QToolTip::showText(QCursor::pos(), over && seconds[index] > 0 ? text : QString(), this);
    });
    fitTimes();
  }

 private:
  LabelledAxis* across_;
};

TrialChart::TrialChart(const QString& name, QString empty)
    : empty_(std::move(empty)), plot_(new Plot(name)) {
  legend_->setAccessibleName(Tr::tr("%1 legend").arg(name));
  legend_->setTextFormat(Qt::RichText);
  legend_->setWordWrap(true);
  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(8, 6, 2, 2);
  layout->setSpacing(2);
  layout->addWidget(legend_);
  layout->addWidget(plot_, 1);
  clear();
}

void TrialChart::clear() {
  plot_->reset({});
  plot_->hide();
  legend_->setText(empty_);
  legend_->setAlignment(Qt::AlignCenter);
  legend_->setForegroundRole(QPalette::PlaceholderText);
}

void TrialChart::plot(const std::vector<lab::Timing>& timings, const drivers::Device& device) {
  QStringList labels;
  for (const lab::Timing& timing : timings) {
    const auto [columns, rows] = timing.size;
    labels << qt(columns == rows ? formatSigned(rows) + "²" : timing.size.text());
  }
  plot(labels, timings, colourOf(EngineId::on(device)));
}

void TrialChart::plot(const lab::History& history, const QColor& deviceColour) {
  constexpr qsizetype kMostShown = 16;
  QStringList labels;
  std::vector<lab::Timing> timings;
  const lab::Version* newest = nullptr;
  for (std::size_t number = history.versions.size(); number > 0 && labels.size() < kMostShown;
       --number) {
    const lab::Version& version = history.versions[number - 1];
    if (version.seconds == 0) continue;
    if (newest == nullptr) newest = &version;
    if (version.device != newest->device) continue;
    // As if on the newest one's board, since a kernel may need a slightly different size.
    labels.prepend(QString::number(number));
    timings.insert(timings.begin(), {newest->size, newest->size.cells() / version.cellsPerSecond(),
                                     0, newest->baseline});
  }
  plot(labels, timings, deviceColour);
}

void TrialChart::plot(const QStringList& labels, const std::vector<lab::Timing>& timings,
                      const QColor& deviceColour) {
  clear();
  if (timings.empty()) return;
  plot_->reset(labels);
  QStringList entries;
  const auto add = [&](const QString& name, const QColor& colour, Qt::PenStyle style,
                       const auto& secondsIn) {
    std::vector<double> seconds;
    std::ranges::transform(timings, std::back_inserter(seconds), secondsIn);
    if (std::ranges::max(seconds) == 0) return;
    plot_->add(name, colour, style, seconds);
    entries << QString("<nobr><span style='color:%1'>%2</span>&nbsp;%3</nobr>")
                   .arg(colour.name(), style == Qt::DotLine ? "···" : "●", name);
  };
  add(Tr::tr("Your kernel"), kLabColour, Qt::SolidLine, std::mem_fn(&lab::Timing::kernel));
  add(Tr::tr("With read-back"), kLabColour, Qt::DotLine, std::mem_fn(&lab::Timing::withReadBack));
  add(Tr::tr("Plain CPU loop"), colourOf({EngineKind::Reference}), Qt::SolidLine,
      [](const lab::Timing& each) { return each.baseline.plainLoop; });
  add(Tr::tr("CPU"), colourOf({EngineKind::Cpu}), Qt::SolidLine,
      [](const lab::Timing& each) { return each.baseline.cpu; });
  add(Tr::tr("Built-in"), deviceColour, Qt::SolidLine,
      [](const lab::Timing& each) { return each.baseline.builtIn; });
  tell(entries.join("&nbsp;&nbsp; "));
}

void TrialChart::plot(const std::vector<lab::Trial::Candidate>& candidates) {
  QStringList labels;
  QStringList failures;
  std::vector<double> seconds;
  const lab::Trial::Candidate* best = nullptr;
  for (const lab::Trial::Candidate& candidate : candidates) {
    labels << qt(opencl::describe(candidate.local)).remove(' ');
    seconds.push_back(candidate.seconds);
    if (candidate.status != lab::Status::Correct) {
      failures << labels.back() + " " + qt(nameOf(candidate.status));
    } else if (best == nullptr || candidate.seconds < best->seconds) {
      best = &candidate;
    }
  }
  plot_->reset(labels);
  plot_->add(Tr::tr("Local size"), kLabColour, Qt::SolidLine, seconds);
  const QString verdict = best == nullptr ? Tr::tr("No local size gave the right cells.")
                                          : Tr::tr("Fastest: <b>%1</b>, at %2 a generation.")
                                                .arg(qt(opencl::describe(best->local)),
                                                     qt(formatSeconds(best->seconds)));
  if (failures.size() > 3)
    failures = {Tr::tr("%n size(s) that did not pass", "", static_cast<int>(failures.size()))};
  tell(verdict +
       (failures.empty() ? "" : ' ' + Tr::tr("Not plotted: %1.").arg(failures.join(", "))));
  plot_->setVisible(best != nullptr);
}

void TrialChart::tell(const QString& markup) {
  plot_->show();
  legend_->setText(markup);
  legend_->setAlignment(Qt::AlignLeft);
  legend_->setForegroundRole(QPalette::Text);
}

}  // namespace lifescope::ui
