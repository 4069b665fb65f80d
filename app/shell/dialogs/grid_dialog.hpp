#pragma once

#include <QComboBox>

#include "lifescope/life/grid.hpp"
#include "style/form_dialog.hpp"

namespace lifescope::ui {

/// Asks for any of Golly's grids, with no suffix to type.
class GridDialog : public FormDialog {
 public:
  /// `cells` is the pattern's bounding box, for which a first size is proposed.
  GridDialog(QWidget* parent, const Grid& current, const Rect& cells);

  /// Throws Error while the fields describe no grid, and the dialog cannot then be accepted.
  Grid grid() const;

 private:
  void refresh();

  QComboBox* kind_;
  QSpinBox* width_;
  QSpinBox* height_;
  QComboBox* edges_;
  QSpinBox* shift_;
};

}  // namespace lifescope::ui
