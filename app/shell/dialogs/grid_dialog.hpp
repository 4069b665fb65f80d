#pragma once

#include "app/widgets/form_dialog.hpp"
#include "core/board/board.hpp"

namespace lifescope::ui {

/// Asks for any of Golly's grids, with no suffix to type. `cells` is the pattern's bounding box,
/// for which a first size is proposed.
void askForGrid(QWidget& window, const QObject& context, const Laws& laws, const Rect& cells,
                const std::function<void(const Grid&)>& chosen);

}  // namespace lifescope::ui
