#pragma once

#include <QBuffer>
#include <QLabel>
#include <QMovie>
#include <QTimer>

#include "app/board/animation_export.hpp"
#include "app/jobs/jobs.hpp"

namespace lifescope::ui {

/// Plays the start of the very GIF that an export would write, and says how large that is.
class AnimationPreview : public QWidget {
 public:
  explicit AnimationPreview(Footage footage);

  /// It is made in the background, once the changes have paused.
  void preview(const Animation& animation);

 private:
  void make();
  void play(const QByteArray& gif, double share);

  Footage footage_;
  Animation animation_;
  QLabel* screen_ = new QLabel;
  QLabel* size_;
  QBuffer gif_;
  std::optional<QMovie> movie_;
  QTimer delay_;
  int requests_ = 0;
  Jobs jobs_;
};

}  // namespace lifescope::ui
