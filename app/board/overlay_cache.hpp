#pragma once

#include <QImage>
#include <algorithm>
#include <list>

#include "lifescope/life/frame.hpp"

namespace lifescope::ui {

/// Pictures of the last few patterns that were painted over a board. A large selection or paste
/// takes too long to draw anew for each frame.
class OverlayCache {
 public:
  struct Overlay {
    Pattern pattern;
    QRgb ink = 0;
    Frame frame;
    QImage image;  ///< The ink wherever the frame has a cell.
  };

  /// `ink` is premultiplied. The result is valid until the next call.
  const Overlay& of(const Pattern& pattern, const Viewport& viewport, QRgb ink) {
    constexpr std::size_t kMost = 4;
    const auto known = std::ranges::find_if(overlays_, [&](const Overlay& each) {
      return each.pattern.root() == pattern.root() && each.frame.viewport == viewport &&
             each.ink == ink;
    });
    if (known != overlays_.end()) {
      overlays_.splice(overlays_.begin(), overlays_, known);
      return overlays_.front();
    }
    if (overlays_.size() == kMost) overlays_.pop_back();
    Overlay& made = overlays_.emplace_front(Overlay{
        pattern, ink, render(pattern, viewport),
        QImage(static_cast<int>(viewport.pixels.width()),
               static_cast<int>(viewport.pixels.height()), QImage::Format_ARGB32_Premultiplied)});
    std::ranges::transform(made.frame.bytes, reinterpret_cast<QRgb*>(made.image.bits()),
                           [ink](std::uint8_t shade) { return shade != 0 ? ink : 0; });
    return made;
  }

 private:
  std::list<Overlay> overlays_;  // the last used first
};

}  // namespace lifescope::ui
