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

/// How the fastest of the other engines compares with the CPU.
QString verdictOn(std::vector<Reading> readings) {
  std::ranges::sort(readings, {}, &Reading::secondsPerGeneration);
  const auto isCpu = [](const Reading& reading) { return reading.engine.kind == EngineKind::Cpu; };
  const auto cpu = std::ranges::find_if(readings, isCpu);
  const auto rival = std::ranges::find_if_not(readings, isCpu);
  if (cpu == readings.end() || rival == readings.end()) return Tr::tr("Time for one generation");
  constexpr double kAboutALaunch = 100e-6;
  const bool tooSmall = rival->engine.device && cpu->secondsPerGeneration < kAboutALaunch &&
                        rival->secondsPerGeneration > 2 * cpu->secondsPerGeneration;
  constexpr double kSame = 1.05;
  const double ratio = cpu->secondsPerGeneration / rival->secondsPerGeneration;
  const QString name = nameOf(rival->engine);
  if (tooSmall) return Tr::tr("This board is too small for %1 to repay a launch").arg(name);
  if (ratio < kSame && 1 / ratio < kSame)
    return Tr::tr("%1 is as fast as the CPU on this board").arg(name);
  return (ratio > 1 ? Tr::tr("%1 is %2× faster than the CPU on this board")
                    : Tr::tr("%1 is %2× slower than the CPU on this board"))
      .arg(name, QLocale(QLocale::English)
                     .toString(std::max(ratio, 1 / ratio), 'f', ratio < 10 && ratio > 0.1 ? 1 : 0));
}

}  // namespace

QString describeMismatch(const StepTiming& timing) {
  return Tr::tr(
             "Mismatch: at generation %1, %2 made other cells than the board has. One of the two "
             "engines, or a driver, is wrong; check with the Reference engine.")
      .arg(qt(formatCount(timing.generation)), nameOf(timing.engine));
}

StepTimePanel::StepTimePanel()
    : sampling_(
          ui::addAction(&menu_, {"sample-other-engines", Tr::tr("Sa&mple Other Engines"), "",
                                 Tr::tr("Time the other engines on a copy of the board and compare "
                                        "their cells, in at most a tenth of the time")})),
      verdict_(plainLabel()),
      alarm_(plainLabel()) {
  sampling_->setCheckable(true);
  auto* sample = new QCheckBox(Tr::tr("Sample other engines"));
  sample->setToolTip(sampling_->toolTip());
  sample->setFocusPolicy(Qt::TabFocus);
  connect(sample, &QCheckBox::toggled, sampling_, &QAction::setChecked);
  connect(sampling_, &QAction::toggled, sample, &QCheckBox::setChecked);

  QFont bold = font();
  bold.setBold(true);
  verdict_->setFont(bold);
  verdict_->setAccessibleName(Tr::tr("Verdict"));
  verdict_->setToolTip(Tr::tr(
      "Automatic stays on the best OpenCL device for as long as that keeps up with the speed asked "
      "for. At full speed it takes the fastest engine."));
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
  layout->addWidget(legend_);
  layout->addLayout(pages_, 1);
  layout->addWidget(sample);
  clear();
}

void StepTimePanel::add(const StepTiming& timing) {
  const QString engine = nameOf(timing.engine);
  failures_.erase(engine);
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
  alarm_->hide();
  refresh();
}

void StepTimePanel::refresh() {
  std::vector<Reading> readings = chart_->readings();
  pages_->setCurrentIndex(readings.empty() ? 0 : 1);
  std::erase_if(readings, [this](const Reading& reading) {
    return failures_.contains(nameOf(reading.engine));
  });
  verdict_->setText(verdictOn(readings));
  QStringList entries;
  for (const auto& [engine, seconds] : readings) {
    entries << QString("<nobr><span style='color:%1'>●</span> %2&nbsp; <b>%3</b></nobr>")
                   .arg(colourOf(engine).name(), nameOf(engine).toHtmlEscaped(),
                        qt(formatSeconds(seconds)));
  }
  for (const auto& [engine, failure] : failures_)
    entries << Tr::tr("%1 is not timed: %2").arg(engine, failure).toHtmlEscaped();
  legend_->setText(entries.join("&nbsp;&nbsp; "));
}

}  // namespace lifescope::ui
