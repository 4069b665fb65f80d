#pragma once

#include "app/widgets/form_dialog.hpp"
#include "core/engines/memory_budget.hpp"

namespace lifescope::ui {

void askForBudget(QWidget& window, const MemoryBudget& current,
                  const std::function<void(const MemoryBudget&)>& chosen);

}  // namespace lifescope::ui
