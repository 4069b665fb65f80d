#pragma once

#include <QComboBox>

#include "app/widgets/form_dialog.hpp"
#include "core/editing/operations.hpp"

namespace lifescope::ui {

/// In the order of Symmetry::Kind.
QStringList symmetryNames();

class FillDialog : public FormDialog {
 public:
  FillDialog(QWidget* parent, const editing::Fill& proposed, const Rect& area);

  editing::Fill fill() const;

 private:
  QSpinBox* density_;
  QSpinBox* seed_;
  QComboBox* symmetry_;
};

}  // namespace lifescope::ui
