#pragma once

#include <QKeyEvent>
#include <QLineEdit>

#include "app/widgets/keys.hpp"

namespace lifescope::ui {

/// A field that keeps Return from the window's Run, and is cleared by Esc.
class SearchField : public QLineEdit {
 public:
  explicit SearchField(const QString& name) {
    setAccessibleName(name);
    setPlaceholderText(name);
    setClearButtonEnabled(true);
    keepKeys(*this, [this](const QKeyEvent& key) { return isReturn(key) || clears(key); });
  }

  /// Down then moves the focus to the results.
  void leadTo(QWidget& results) { results_ = &results; }

 protected:
  void keyPressEvent(QKeyEvent* event) override {
    if (clears(*event)) {
      clear();
    } else if (event->key() == Qt::Key_Down && results_ != nullptr) {
      results_->setFocus();
    } else {
      QLineEdit::keyPressEvent(event);
    }
  }

 private:
  bool clears(const QKeyEvent& key) const {
    return key.key() == Qt::Key_Escape && !text().isEmpty();
  }

  QWidget* results_ = nullptr;
};

}  // namespace lifescope::ui
