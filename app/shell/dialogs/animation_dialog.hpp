#pragma once

#include "app/board/animation_export.hpp"
#include "app/inspector/inspection.hpp"
#include "app/widgets/form_dialog.hpp"

namespace lifescope::ui {

/// It proposes one period of the pattern, if that is known.
void askForAnimation(QWidget& window, const QObject& context, const Inspection& inspection,
                     const Footage& footage, const std::function<void(const Animation&)>& chosen);

}  // namespace lifescope::ui
