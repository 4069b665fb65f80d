#pragma once

#include <QCheckBox>
#include <QLineEdit>

#include "app/board/animation_export.hpp"
#include "app/widgets/form_dialog.hpp"
#include "core/analysis/identity.hpp"

namespace lifescope::ui {

class AnimationDialog : public FormDialog {
 public:
  /// It proposes one period of the pattern, if that is known.
  AnimationDialog(QWidget* parent, const analysis::Identity& identity, Generation now,
                  Generation first);

  const Animation& animation() const { return animation_; }

 private:
  Animation animation_;
};

}  // namespace lifescope::ui
