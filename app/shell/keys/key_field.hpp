#pragma once

#include <QKeyEvent>
#include <QLineEdit>

#include "app/widgets/keys.hpp"

namespace lifescope::ui {

/// Shows the last key that was pressed in it, with its modifiers.
class KeyField : public QLineEdit {
 public:
  KeyField() {
    setReadOnly(true);
    keepKeys(*this, [](const QKeyEvent& /*key*/) { return true; });
  }

  QKeySequence key() const { return {text(), QKeySequence::NativeText}; }

 protected:
  void keyPressEvent(QKeyEvent* event) override {
    const int pressed = event->key();
    if (pressed == Qt::Key_Escape && event->modifiers() == Qt::NoModifier)
      return void(focusPreviousChild());
    if ((pressed >= Qt::Key_Shift && pressed <= Qt::Key_ScrollLock) || pressed == Qt::Key_AltGr ||
        pressed == Qt::Key_unknown)
      return;
    Qt::KeyboardModifiers held =
        event->modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    // Shift is part of a symbol such as "}".
    if (pressed > Qt::Key_Space && pressed < Qt::Key_Escape && !QChar::isLetter(pressed))
      held &= ~Qt::ShiftModifier;
    setText(QKeySequence(QKeyCombination(held, static_cast<Qt::Key>(pressed)))
                .toString(QKeySequence::NativeText));
  }
};

}  // namespace lifescope::ui
