#pragma once

#include <QKeyEvent>
#include <QLineEdit>

namespace lifescope::ui {

/// A field that keeps Return from the window's Run, and is cleared by Esc.
class SearchField : public QLineEdit {
 public:
  explicit SearchField(const QString& name) {
    setAccessibleName(name);
    setPlaceholderText(name);
    setClearButtonEnabled(true);
  }

  /// Down then moves the focus to the results.
  void leadTo(QWidget& results) { results_ = &results; }

 protected:
  bool event(QEvent* event) override {
    const auto* press = dynamic_cast<QKeyEvent*>(event);
    const int key = press != nullptr ? press->key() : 0;
    const bool clears = key == Qt::Key_Escape && !text().isEmpty();
    if (event->type() == QEvent::ShortcutOverride &&
        (clears || key == Qt::Key_Return || key == Qt::Key_Enter)) {
      event->accept();
    } else if (event->type() == QEvent::KeyPress && clears) {
      clear();
    } else if (event->type() == QEvent::KeyPress && key == Qt::Key_Down && results_ != nullptr) {
      results_->setFocus();
    } else {
      return QLineEdit::event(event);
    }
    return true;
  }

 private:
  QWidget* results_ = nullptr;
};

}  // namespace lifescope::ui
