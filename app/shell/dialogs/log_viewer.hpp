#pragma once

#include <QWidget>

namespace lifescope::ui {

/// Shows the log's file as it is now, and where it is.
void showLog(QWidget& parent);

}  // namespace lifescope::ui
