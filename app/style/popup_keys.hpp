#pragma once

#include <QAbstractItemView>
#include <QComboBox>
#include <QEvent>

namespace lifescope::ui {

/// Keeps the keys pressed in a combo box's open list from the window. Without it, the Return that
/// picks an item also runs the board.
class PopupKeys : public QObject {
 public:
  explicit PopupKeys(const QComboBox& box) { box.view()->installEventFilter(this); }

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::ShortcutOverride) event->accept();
    return false;
  }
};

}  // namespace lifescope::ui
