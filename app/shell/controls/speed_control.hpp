#pragma once

#include <QLabel>
#include <QSlider>
#include <QWidget>

#include "core/session/runner.hpp"

namespace lifescope::ui {

/// A slider from one generation a second to as fast as possible.
class SpeedControl : public QWidget {
  Q_OBJECT

 public:
  static constexpr double kFirstSpeed = 30;

  SpeedControl();

  Speed speed() const;
  void setSpeed(Speed speed);
  /// By notches; negative is slower.
  void nudge(int notches) { slider_->setValue(slider_->value() + notches); }

 Q_SIGNALS:
  void changed();

 private:
  QSlider* slider_ = new QSlider(Qt::Horizontal);
  QLabel* label_ = new QLabel;
};

}  // namespace lifescope::ui
