#pragma once

#include <QImage>
#include <algorithm>
#include <list>

#include "core/life/frame.hpp"

namespace lifescope::ui {

/// Pictures of the last few patterns that were painted over a board. A large selection or paste
/// takes too long to draw anew for each frame.
class OverlayCache {
 public:
  /// Premultiplied.
  struct Ink {
    QRgb first = 0;
    QRgb others = 0;  ///< For states above 1, where single cells show.

    friend bool operator==(Ink, Ink) = default;
  };

  struct Overlay {
    Pattern pattern;
    Ink ink;
    Frame frame;
    QImage image;  ///< The ink wherever the frame has a cell.
  };

  /// The result is valid until the next call.
  const Overlay& of(const Pattern& pattern, const Viewport& viewport, Ink ink) {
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
    if (viewport.level != 0) ink.others = ink.first;
    std::ranges::transform(made.frame.bytes, reinterpret_cast<QRgb*>(made.image.bits()),
                           [ink](std::uint8_t shade) {
                             if (shade == 0) return QRgb{0};
                             return shade == 1 ? ink.first : ink.others;
                           });
    return made;
  }

 private:
  std::list<Overlay> overlays_;  // the last used first
};

}  // namespace lifescope::ui
