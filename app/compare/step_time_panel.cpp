#include "app/compare/step_time_panel.hpp"

#include <QCheckBox>
#include <QVBoxLayout>
#include <algorithm>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

using Reading = StepTimeChart::Reading;

/// How the fastest of the other engines compares with the CPU.
QString verdictOn(std::vector<Reading> readings) {
  std::ranges::sort(readings, {}, &Reading::secondsPerGeneration);
  const auto isCpu = [](const Reading& reading) { return reading.engine.kind == EngineKind::Cpu; };
  const auto cpu = std::ranges::find_if(readings, isCpu);
  const auto rival = std::ranges::find_if_not(readings, isCpu);
  if (cpu == readings.end() || rival == readings.end()) return "Time for one generation";
  const bool onlyDevice = std::ranges::count(readings, EngineKind::OpenCl, [](const Reading& each) {
                            return each.engine.kind;
                          }) == 1;
  std::string name = rival->engine.label();
  if (const auto& device = rival->engine.device; device && !rival->engine.custom)
    name = onlyDevice ? "OpenCL" : device->facts().name;
  constexpr double kAboutALaunch = 100e-6;
  const bool tooSmall = rival->engine.device && cpu->secondsPerGeneration < kAboutALaunch &&
                        rival->secondsPerGeneration > 2 * cpu->secondsPerGeneration;
  return qt(name + " is " +
            formatSpeedRatio(cpu->secondsPerGeneration / rival->secondsPerGeneration) +
            " the CPU on this board" + (tooSmall ? ": too small to repay a launch" : ""));
}

}  // namespace

QString describeMismatch(const StepTiming& timing) {
  return qt("Mismatch: at generation " + formatCount(timing.generation) + ", " +
            timing.engine.label() +
            " made other cells than the board has. One of the two engines, or a driver, is wrong; "
            "check with the Reference engine.");
}

StepTimePanel::StepTimePanel()
    : sampling_("Sa&mple Other Engines"), verdict_(plainLabel()), alarm_(plainLabel()) {
  sampling_.setCheckable(true);
  sampling_.setToolTip(
      "Time the other engines on a copy of the board and compare their cells, in at most a tenth "
      "of the time");
  auto* sample = new QCheckBox("Sample other engines");
  sample->setToolTip(sampling_.toolTip());
  sample->setFocusPolicy(Qt::TabFocus);
  connect(sample, &QCheckBox::toggled, &sampling_, &QAction::setChecked);
  connect(&sampling_, &QAction::toggled, sample, &QCheckBox::setChecked);

  QFont bold = font();
  bold.setBold(true);
  verdict_->setFont(bold);
  verdict_->setAccessibleName("Verdict");
  verdict_->setToolTip(
      "Automatic stays on the best OpenCL device for as long as that keeps up with the speed asked "
      "for. At full speed it takes the fastest engine.");
  legend_->setAccessibleName("Legend");
  legend_->setTextFormat(Qt::RichText);
  legend_->setWordWrap(true);
  verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  alarm_->setAccessibleName("Mismatch");
  alarm_->setWordWrap(true);
  alarm_->setStyleSheet("background: #c0301c; color: white; font-weight: bold; padding: 6px");
  QLabel* empty =
      plainLabel("Run the board (Return) to see how long a generation takes on each engine.");
  empty->setAlignment(Qt::AlignCenter);
  empty->setWordWrap(true);
  empty->setForegroundRole(QPalette::PlaceholderText);
  pages_->addWidget(empty);
  pages_->addWidget(chart_);

  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
  auto* heading = new QHBoxLayout;
  heading->addWidget(verdict_, 1);
  heading->addWidget(sample);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(10, 6, 10, 2);
  layout->setSpacing(2);
  layout->addWidget(alarm_);
  layout->addLayout(heading);
  layout->addWidget(legend_);
  layout->addLayout(pages_, 1);
  clear();
}

void StepTimePanel::add(const StepTiming& timing) {
  const QString engine = qt(timing.engine.label());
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
    return failures_.contains(qt(reading.engine.label()));
  });
  verdict_->setText(verdictOn(readings));
  QStringList entries;
  for (const auto& [engine, seconds] : readings) {
    entries << QString("<nobr><span style='color:%1'>●</span> %2&nbsp; <b>%3</b></nobr>")
                   .arg(colourOf(engine).name(), qt(engine.label()).toHtmlEscaped(),
                        qt(formatSeconds(seconds)));
  }
  for (const auto& [engine, failure] : failures_)
    entries << QString("%1 is not timed: %2").arg(engine, failure).toHtmlEscaped();
  legend_->setText(entries.join("&nbsp;&nbsp;&nbsp;&nbsp; "));
}

}  // namespace lifescope::ui
