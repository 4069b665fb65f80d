#pragma once

#include <QWidget>

namespace lifescope::ui {

/// Opens the manual in a window of its own, or brings it to the front.
void showManual(QWidget& parent);

}  // namespace lifescope::ui
