#pragma once

#include "app/widgets/form_dialog.hpp"
#include "core/editing/operations.hpp"

namespace lifescope::ui {

void askForFill(QWidget& window, const QObject& context, const editing::Fill& proposed,
                const Rect& area, const std::function<void(const editing::Fill&)>& chosen);

}  // namespace lifescope::ui
