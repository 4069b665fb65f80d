#include "app/shell/controls/speed_control.hpp"

#include <QHBoxLayout>
#include <algorithm>
#include <array>

#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

/// The notch after the last is as fast as possible.
constexpr auto kSpeeds = std::to_array<double>(
    {1, 2, 5, 10, 20, 30, 60, 120, 250, 500, 1e3, 2e3, 5e3, 1e4, 3e4, 1e5, 1e6, 1e7, 1e8});

QString textOf(const Pace& pace) {
  constexpr double kMillion = 1e6;
  if (!pace.speed) return Tr::tr("Full speed");
  if (*pace.speed >= kMillion)
    return (pace.step > 1 ? Tr::tr("%1M steps/s") : Tr::tr("%1M gen/s"))
        .arg(qt(formatRounded(*pace.speed / kMillion)));
  return (pace.step > 1 ? Tr::tr("%1 steps/s") : Tr::tr("%1 gen/s"))
      .arg(qt(formatRounded(*pace.speed)));
}

}  // namespace

SpeedControl::SpeedControl() {
  slider_->setAccessibleName(Tr::tr("Speed"));
  slider_->setRange(0, static_cast<int>(kSpeeds.size()));
  slider_->setPageStep(1);
  slider_->setFixedWidth(fontMetrics().averageCharWidth() * 13);
  slider_->setFocusPolicy(Qt::TabFocus);
  setToolTip(Tr::tr("Steps a second (+ and -)"));
  label_->setMinimumWidth(fontMetrics().horizontalAdvance(textOf({1e3, 2})));
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(slider_);
  layout->addWidget(label_);
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
  connect(slider_, &QSlider::valueChanged, this, [this](int notch) {
    Q_EMIT chosen(notch < std::ssize(kSpeeds) ? Speed(kSpeeds.at(notch)) : std::nullopt);
  });
}

void SpeedControl::showPace(const Pace& pace) {
  if (std::exchange(shown_, pace) == pace) return;
  const QSignalBlocker quiet(slider_);
  const auto* notch = pace.speed ? std::ranges::lower_bound(kSpeeds, *pace.speed) : kSpeeds.end();
  slider_->setValue(static_cast<int>(notch - kSpeeds.begin()));
  label_->setText(textOf(pace));
}

}  // namespace lifescope::ui
