#pragma once

#include <QImage>
#include <vector>

#include "app/theme/theme.hpp"
#include "core/life/frame.hpp"

namespace lifescope::ui {

/// For how many generations each pixel of the view has had cells, as far as successive frames tell.
class Ages {
 public:
  /// What comes into view counts as old, and so does all after a zoom or a move back in time.
  void note(const Frame& frame, Generation generation);
  /// Colours the young live cells in a picture of the frame that was noted last.
  void tint(QImage& picture, const Theme& theme) const;

 private:
  Frame frame_;
  Generation generation_ = 0;
  std::vector<std::uint8_t> ages_;
};

}  // namespace lifescope::ui
