#pragma once

#include <QImage>

#include "app/theme/theme.hpp"
#include "core/life/frame.hpp"
#include "core/rules/rule.hpp"

namespace lifescope::ui {

/// A frame in colour, one pixel for each of its own. Zoomed out, a lone pixel has its state's full
/// colour, and a crowd is shaded by density. On a `dense` screen a lone one is made twice as wide.
QImage imageOf(const Frame& frame, const Rule& rule, const Theme& theme, bool dense = false);

/// The image without blur, as large as fits so many pixels a side with up to `largest` for each.
QImage enlarged(const QImage& image, int longestSide, int largest);

}  // namespace lifescope::ui
