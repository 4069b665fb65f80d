#pragma once

#include "app/widgets/form_dialog.hpp"
#include "core/engines/memory_budget.hpp"

namespace lifescope::ui {

class MemoryDialog : public FormDialog {
 public:
  MemoryDialog(QWidget* parent, const MemoryBudget& current);

  MemoryBudget budget() const;

 private:
  QSpinBox* addAmount(const QString& label, std::uint64_t bytes, const QString& defaultText);

  QSpinBox* host_;
  QSpinBox* device_;
  QSpinBox* undo_;
};

}  // namespace lifescope::ui
