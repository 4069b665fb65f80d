#pragma once

#include <array>

#include "app/theme/theme.hpp"
#include "core/rules/rule.hpp"

namespace lifescope::ui {

using StateColours = std::array<QRgb, Definition::kMostStates>;

StateColours stateColours(const Rule& rule, const Theme& theme);

}  // namespace lifescope::ui
