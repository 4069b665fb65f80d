#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <functional>

namespace lifescope::ui {

/// A question made of labelled fields, with a line below that explains them or says what is wrong.
/// It deletes itself when it closes.
class FormDialog : public QDialog {
 public:
  FormDialog(QWidget* parent, const QString& title, const QString& acceptText);

  /// Returns at once. `accepted` is not called if `context` has gone by then.
  void ask(const QObject& context, const std::function<void()>& accepted);

  /// The label's text, without its mnemonic, also names the field for screen readers and tests.
  template <typename Field>
  Field* addField(const QString& label, Field* field) {
    field->setAccessibleName(QString(label).remove('&'));
    form_->addRow(label, field);
    if (form_->rowCount() == 1) field->setFocus();
    return field;
  }
  /// Across the whole dialog, with no label.
  void addWide(QWidget* widget) { form_->addRow(widget); }
  QSpinBox* addNumber(const QString& label, int lowest, int highest, int value);

  /// Call it once the fields are there. Shows what `explanation` returns, now and whenever one
  /// changes. If it throws Error, shows that and blocks acceptance.
  void explain(const std::function<QString()>& explanation);
  /// For a change to anything else.
  void explainAgain();

 private:
  QFormLayout* form_ = new QFormLayout;
  QLabel* note_;
  std::function<QString()> explanation_;
  QDialogButtonBox* buttons_ =
      new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

}  // namespace lifescope::ui
