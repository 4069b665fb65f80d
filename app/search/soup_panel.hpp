#pragma once

#include <QActionGroup>
#include <QWidget>

namespace lifescope::ui {

/// The controls for running one soup after another.
class SoupPanel : public QWidget {
 public:
  /// After a choice, `board` gets the focus.
  SoupPanel(QAction* next, QAction* other, QActionGroup* symmetries, QWidget& board);
};

}  // namespace lifescope::ui
