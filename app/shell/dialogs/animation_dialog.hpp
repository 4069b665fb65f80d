#pragma once

#include "app/board/animation_export.hpp"
#include "app/widgets/form_dialog.hpp"
#include "core/analysis/identity.hpp"

namespace lifescope::ui {

/// It proposes one period of the pattern, if that is known.
void askForAnimation(QWidget& window, const QObject& context, const analysis::Identity& identity,
                     const Footage& footage, const std::function<void(const Animation&)>& chosen);

}  // namespace lifescope::ui
