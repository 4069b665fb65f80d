#pragma once

#include "core/life/frame.hpp"

namespace lifescope::ui {

/// Calls `visit` for each row of pixels that two frames share, with its place in the bytes of each
/// and its width.
void forEachCommonRow(const Frame& first, const Frame& second, const auto& visit) {
  const Rect common = first.viewport.pixels.intersected(second.viewport.pixels);
  for (Coord y = common.top; y < common.bottom; ++y) {
    const auto placeIn = [&](const Rect& pixels) {
      return (y - pixels.top) * pixels.width() + common.left - pixels.left;
    };
    visit(placeIn(first.viewport.pixels), placeIn(second.viewport.pixels), common.width());
  }
}

}  // namespace lifescope::ui
