#pragma once

#include "app/widgets/form_dialog.hpp"
#include "core/life/soup.hpp"

namespace lifescope::ui {

class SoupDialog : public FormDialog {
 public:
  /// It proposes to fill the grid, if that is finite and not huge.
  SoupDialog(QWidget* parent, const Grid& grid);

  Soup soup() const;

 private:
  QSpinBox* width_;
  QSpinBox* height_;
  QSpinBox* density_;
  QSpinBox* seed_;
};

}  // namespace lifescope::ui
