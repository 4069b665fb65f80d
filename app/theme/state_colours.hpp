#pragma once

#include <array>

#include "app/theme/theme.hpp"
#include "core/rules/rule.hpp"

namespace lifescope::ui {

using StateColours = std::array<QRgb, Rule::kMostStates>;

/// Dying cells cool towards the board's colour. History's marks have the hues known from Golly.
StateColours stateColours(const Rule& rule, const Theme& theme);

}  // namespace lifescope::ui
