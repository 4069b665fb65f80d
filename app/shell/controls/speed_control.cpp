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

QString textOf(Speed speed) {
  return speed ? qt(formatGenerationRate(*speed)) : "Full speed";
}

}  // namespace

SpeedControl::SpeedControl() {
  slider_->setAccessibleName("Speed");
  slider_->setRange(0, static_cast<int>(kSpeeds.size()));
  slider_->setPageStep(1);
  setSpeed(kFirstSpeed);
  slider_->setFixedWidth(fontMetrics().averageCharWidth() * 16);
  slider_->setFocusPolicy(Qt::TabFocus);
  setToolTip("Generations a second (+ and -)");
  label_->setFixedWidth(fontMetrics().horizontalAdvance(textOf(kSpeeds.back())));
  label_->setText(textOf(speed()));
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(6, 0, 0, 0);
  layout->addWidget(slider_);
  layout->addWidget(label_);
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
  connect(slider_, &QSlider::valueChanged, this, [this] {
    label_->setText(textOf(speed()));
    Q_EMIT changed();
  });
}

void SpeedControl::setSpeed(Speed speed) {
  slider_->setValue(
      static_cast<int>(std::ranges::find(kSpeeds, speed.value_or(0)) - kSpeeds.begin()));
}

Speed SpeedControl::speed() const {
  const auto notch = static_cast<std::size_t>(slider_->value());
  return notch < kSpeeds.size() ? Speed(kSpeeds[notch]) : std::nullopt;
}

}  // namespace lifescope::ui
