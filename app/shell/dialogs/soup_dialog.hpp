#pragma once

#include "app/document/opening.hpp"
#include "app/widgets/form_dialog.hpp"
#include "core/life/soup.hpp"

namespace lifescope::ui {

/// It proposes to fill the grid, if that is finite and not huge.
void askForSoup(QWidget& window, const Laws& laws, Symmetry::Kind proposed,
                const std::function<void(const SoupRecipe&)>& chosen);

}  // namespace lifescope::ui
