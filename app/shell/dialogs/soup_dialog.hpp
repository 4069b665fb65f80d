#pragma once

#include "app/widgets/form_dialog.hpp"
#include "core/life/soup.hpp"

namespace lifescope::ui {

/// It proposes to fill the grid, if that is finite and not huge.
void askForSoup(QWidget& window, const Grid& grid, const std::function<void(const Soup&)>& chosen);

}  // namespace lifescope::ui
