#pragma once

#include <QComboBox>

#include "app/widgets/form_dialog.hpp"
#include "core/board/board.hpp"

namespace lifescope::ui {

/// Asks for any of Golly's grids, with no suffix to type.
class GridDialog : public FormDialog {
 public:
  /// `cells` is the pattern's bounding box, for which a first size is proposed.
  GridDialog(QWidget* parent, const Laws& laws, const Rect& cells);

  /// Throws Error while the fields describe no grid, and the dialog cannot then be accepted.
  Grid grid() const;

 private:
  Rule rule_;
  void refresh();

  QComboBox* kind_;
  QSpinBox* width_;
  QSpinBox* height_;
  QComboBox* edges_;
  QSpinBox* shift_;
};

}  // namespace lifescope::ui
