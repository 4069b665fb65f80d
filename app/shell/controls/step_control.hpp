#pragma once

#include <QAbstractSpinBox>

#include "app/document/step_size.hpp"

namespace lifescope::ui {

/// A field for the generations in a step. Its arrows raise and lower the exponent.
class StepControl : public QAbstractSpinBox {
  Q_OBJECT

 public:
  StepControl();

  /// Shows the board's, unless the user is typing another.
  void showSize(StepSize size);
  void stepBy(int powers) override { Q_EMIT chosen(size_.raised(powers)); }

 Q_SIGNALS:
  void chosen(lifescope::ui::StepSize size);
  void refused(const QString& reason);
  /// The user is done with the field, whether or not anything was chosen.
  void finished();

 protected:
  StepEnabled stepEnabled() const override;
  void keyPressEvent(QKeyEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;

 private:
  /// False if the text is refused.
  bool submit();

  StepSize size_;
};

}  // namespace lifescope::ui
