#include "app/shell/controls/step_control.hpp"

#include <QKeyEvent>
#include <QLineEdit>

#include "app/widgets/keys.hpp"
#include "app/widgets/text.hpp"
#include "core/life/error.hpp"

namespace lifescope::ui {

StepControl::StepControl() {
  setAccessibleName(Tr::tr("Step"));
  setToolTip(Tr::tr(
      "The generations from one frame to the next, such as 30, or 8^3 for a base and an exponent"));
  setFixedWidth(11 * fontMetrics().averageCharWidth());
  setFocusPolicy(Qt::StrongFocus);
  keepKeys(*this,
           [](const QKeyEvent& key) { return isReturn(key) || key.key() == Qt::Key_Escape; });
  lineEdit()->setText(size_.text());
}

void StepControl::showSize(StepSize size) {
  if (std::exchange(size_, size) == size) return;
  lineEdit()->setText(size.text());
  update();
}

QAbstractSpinBox::StepEnabled StepControl::stepEnabled() const {
  return (size_.raised(1) != size_ ? StepUpEnabled : StepNone) |
         (size_.exponent > 0 ? StepDownEnabled : StepNone);
}

bool StepControl::submit() {
  try {
    if (text() != size_.text()) Q_EMIT chosen(size_.changedTo(text()));
    return true;
  } catch (const Error& error) {
    Q_EMIT refused(sentence(error.what()));
    return false;
  }
}

void StepControl::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) {
    lineEdit()->setText(size_.text());
  } else if (!isReturn(*event)) {
    return QAbstractSpinBox::keyPressEvent(event);
  }
  if (submit()) Q_EMIT finished();
}

void StepControl::focusOutEvent(QFocusEvent* event) {
  submit();
  QAbstractSpinBox::focusOutEvent(event);
  lineEdit()->setText(size_.text());
}

}  // namespace lifescope::ui
