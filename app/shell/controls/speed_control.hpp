#pragma once

#include <QLabel>
#include <QSlider>
#include <QWidget>

#include "core/session/pace.hpp"

namespace lifescope::ui {

/// A slider from one step a second to as fast as possible.
class SpeedControl : public QWidget {
  Q_OBJECT

 public:
  static constexpr double kFirstSpeed = 30;

  SpeedControl();

  /// The speed may lie between two notches.
  void showPace(const Pace& pace);
  /// By notches; negative is slower.
  void nudge(int notches) { slider_->setValue(slider_->value() + notches); }

 Q_SIGNALS:
  void chosen(lifescope::Speed speed);

 private:
  QSlider* slider_ = new QSlider(Qt::Horizontal);
  QLabel* label_ = new QLabel;
  std::optional<Pace> shown_;
};

}  // namespace lifescope::ui
