#include "app/compare/step_time_panel.hpp"

#include <QCheckBox>
#include <QVBoxLayout>
#include <algorithm>

#include "app/theme/theme.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/text.hpp"

#include <QLocale>

namespace lifescope::ui {
namespace {

using Reading = StepTimeChart::Reading;

QString timesText(double times) {
  return QLocale(QLocale::English).toString(times, 'f', times < 10 ? 1 : 0);
}

QString wordsFor(const LiveComparison::Verdict& verdict, const QString& name) {
  using enum SpeedRatio::Finding;
  const auto& [finding, ratio, low, high] = verdict.speed;
  if (verdict.tooSmall)
    return Tr::tr("This board is too small to compare %1 with the CPU").arg(name);
  if (finding == StillMeasuring) return Tr::tr("Still measuring %1 against the CPU…").arg(name);
  if (finding == AboutTheSame)
    return Tr::tr("%1 and the CPU are about the same (%2\u00a0to\u00a0%3×)")
        .arg(name, timesText(low), timesText(high));
  if (ratio > 1)
    return Tr::tr("%1 is %2× faster than the CPU (%3\u00a0to\u00a0%4×)")
        .arg(name, timesText(ratio), timesText(low), timesText(high));
  return Tr::tr("%1 is %2× slower than the CPU (%3\u00a0to\u00a0%4×)")
      .arg(name, timesText(1 / ratio), timesText(1 / high), timesText(1 / low));
}

}  // namespace

QString describeMismatch(const StepTiming& timing) {
  return Tr::tr(
             "Mismatch: at generation %1, %2 made other cells than the board has. One of the two "
             "engines, or a driver, is wrong; check with the Reference engine.")
      .arg(qt(formatCount(timing.generation)), nameOf(timing.engine));
}

StepTimePanel::StepTimePanel()
    : sampling_(ui::addAction(&menu_,
                              {"sample-other-engines", Tr::tr("Sa&mple Other Engines"), "",
                               Tr::tr("Time the CPU and each device alike on copies of the board, "
                                      "and compare their cells, in at most a tenth of the time")})),
      verdict_(plainLabel()),
      alarm_(plainLabel()) {
  sampling_->setCheckable(true);
  auto* sample = new QCheckBox(Tr::tr("Sample other engines"));
  sample->setToolTip(sampling_->toolTip());
  sample->setFocusPolicy(Qt::TabFocus);
  connect(sample, &QCheckBox::toggled, sampling_, &QAction::setChecked);
  connect(sampling_, &QAction::toggled, sample, &QCheckBox::setChecked);

  connect(sampling_, &QAction::toggled, this, &StepTimePanel::clear);

  QFont bold = font();
  bold.setBold(true);
  verdict_->setFont(bold);
  verdict_->setAccessibleName(Tr::tr("Verdict"));
  verdict_->setToolTip(
      Tr::tr("Each engine is timed on its own copy of the same cells. The range has the true ratio "
             "99 times in 100."));
  legend_->setToolTip(
      Tr::tr("Solid lines are copies, timed alike. The dashed line is the engine at work, which "
             "also stops for each frame. Automatic stays on the best device for as long as that "
             "keeps up with the speed asked for."));
  larger_->setAccessibleName(larger_->text());
  larger_->setToolTip(Tr::tr("Open a random soup that gives a device real work"));
  larger_->setFocusPolicy(Qt::TabFocus);
  connect(larger_, &QPushButton::clicked, this, [this] {
    if (const auto verdict = comparison_.verdict())
      Q_EMIT largerBoardWanted(verdict->device.isGpu());
  });
  legend_->setAccessibleName(Tr::tr("Legend"));
  legend_->setTextFormat(Qt::RichText);
  legend_->setWordWrap(true);
  verdict_->setWordWrap(true);
  verdict_->setAlignment(Qt::AlignTop);
  verdict_->setMinimumHeight(2 * QFontMetrics(bold).lineSpacing());  // so that the plot holds still
  setFocusProxy(sample);
  alarm_->setAccessibleName(Tr::tr("Mismatch"));
  alarm_->setWordWrap(true);
  alarm_->setStyleSheet("background: #c0301c; color: white; font-weight: bold; padding: 6px");
  QLabel* empty = plainLabel(
      Tr::tr("Run the board (Return) to see how long a generation takes on each engine."));
  empty->setAlignment(Qt::AlignCenter);
  empty->setWordWrap(true);
  empty->setForegroundRole(QPalette::PlaceholderText);
  pages_->addWidget(empty);
  pages_->addWidget(chart_);

  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(8, 6, 4, 4);
  layout->setSpacing(2);
  layout->addWidget(alarm_);
  layout->addWidget(verdict_);
  layout->addWidget(larger_, 0, Qt::AlignLeft);
  layout->addWidget(legend_);
  layout->addLayout(pages_, 1);
  layout->addWidget(sample);
  clear();
}

void StepTimePanel::add(const StepTiming& timing) {
  const QString engine = nameOf(timing.engine);
  comparison_.add(timing);
  if (timing.source != StepTiming::Source::AtWork) failures_.erase(engine);
  if (timing.mismatch) {
    alarm_->setText(describeMismatch(timing));
    alarm_->show();
  } else if (!timing.failure.empty()) {
    failures_[engine] = qt(timing.failure).section('\n', 0, 0);
  } else {
    chart_->add(timing);
  }
  refresh();
}

void StepTimePanel::clear() {
  chart_->clear();
  failures_.clear();
  comparison_ = {};
  alarm_->hide();
  refresh();
}

void StepTimePanel::refresh() {
  std::vector<Reading> readings = chart_->readings();
  pages_->setCurrentIndex(readings.empty() ? 0 : 1);
  std::erase_if(readings, [this](const Reading& reading) {
    return !reading.atWork && failures_.contains(nameOf(reading.engine));
  });
  const std::optional<LiveComparison::Verdict> verdict = comparison_.verdict();
  // A long name would push the verdict on to a third line.
  const auto brief = [this](const EngineId& engine) {
    return fontMetrics().elidedText(nameOf(engine), Qt::ElideMiddle,
                                    26 * fontMetrics().averageCharWidth());
  };
  verdict_->setText(verdict ? wordsFor(*verdict, brief(verdict->device))
                            : Tr::tr("Time for one generation"));
  larger_->setVisible(verdict && verdict->tooSmall);
  QStringList entries;
  for (const auto& [engine, atWork, seconds] : readings) {
    const QString name = atWork ? Tr::tr("At work: %1").arg(brief(engine)) : brief(engine);
    entries << QString("<nobr><span style='color:%1'>%2</span>&nbsp;%3&nbsp; <b>%4</b></nobr>")
                   .arg(colourOf(engine).name(), atWork ? "<b>‑‑</b>" : "●", name.toHtmlEscaped(),
                        qt(formatSeconds(seconds)));
  }
  for (const auto& [engine, failure] : failures_)
    entries << Tr::tr("%1 is not timed: %2").arg(engine, failure).toHtmlEscaped();
  legend_->setText(entries.join("&nbsp;&nbsp; "));
}

}  // namespace lifescope::ui
