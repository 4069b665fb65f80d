#pragma once

#include <QLineEdit>

#include "app/widgets/form_dialog.hpp"
#include "core/life/numbers.hpp"

namespace lifescope::ui {

/// As parseGenerationFrom(), and also throws Error for one before the timeline's first.
Generation generationIn(const QLineEdit& field, Generation now, Generation first);

class GoToDialog : public FormDialog {
 public:
  GoToDialog(QWidget* parent, Generation now, Generation first);

  Generation target() const { return target_; }

 private:
  Generation target_ = 0;
};

}  // namespace lifescope::ui
