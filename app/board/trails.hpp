#pragma once

#include <QImage>
#include <vector>

#include "app/theme/theme.hpp"
#include "core/life/frame.hpp"

namespace lifescope::ui {

/// How lately each pixel of the view has changed, as far as successive frames tell.
class Trails {
 public:
  /// Trails fade only when the generation goes up, and vanish when it goes down or the zoom
  /// changes.
  void note(const Frame& frame, Generation generation);
  /// Warms a picture of the frame that was noted last.
  void tint(QImage& picture, const Theme& theme) const;

 private:
  Frame frame_;
  Generation generation_ = 0;
  std::vector<std::uint8_t> heat_;
};

}  // namespace lifescope::ui
