#pragma once

#include <QWidget>
#include <functional>

#include "app/theme/theme.hpp"
#include "core/rules/rule.hpp"

namespace lifescope::ui {

/// Asks for the colours of a rule's states. Those that are left alone follow the theme of `look`.
void askForColours(QWidget& window, const Rule& rule, const Look& look, const OwnColours& before,
                   const std::function<void(const OwnColours&)>& chosen);

}  // namespace lifescope::ui
