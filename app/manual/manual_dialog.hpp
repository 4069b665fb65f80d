#pragma once

#include <QWidget>

namespace lifescope::ui {

/// Opens the manual beside the window, which can be used meanwhile, or brings it to the front.
void showManual(QWidget& parent);

}  // namespace lifescope::ui
