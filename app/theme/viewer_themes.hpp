#pragma once

#include <optional>
#include <string_view>

#include "app/theme/theme.hpp"

namespace lifescope::ui {

/// The board, cell and trail of one of LifeViewer's themes, by its number or its name in lower
/// case.
std::optional<BoardColours> viewerTheme(std::string_view name);

}  // namespace lifescope::ui
