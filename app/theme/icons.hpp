#pragma once

#include <QIcon>

namespace lifescope::ui {

/// resources/icons/NAME.svg, sharp at any scale, with `currentColor` as the palette's text colour.
QIcon icon(const QString& name);

}  // namespace lifescope::ui
