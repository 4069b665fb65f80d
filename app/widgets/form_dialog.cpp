#include "app/widgets/form_dialog.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"
#include "core/life/error.hpp"

namespace lifescope::ui {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent), note_(plainLabel()) {
  setWindowTitle(title);
  setAttribute(Qt::WA_DeleteOnClose);
  note_->setWordWrap(true);
  note_->setAlignment(Qt::AlignTop);
  note_->setMinimumSize(fontMetrics().averageCharWidth() * 52, fontMetrics().lineSpacing() * 3);
  note_->hide();
  buttons_->button(QDialogButtonBox::Ok)->setText(acceptText);
  auto* layout = new QVBoxLayout(this);
  layout->setSpacing(10);
  layout->addLayout(form_);
  layout->addWidget(note_);
  layout->addWidget(buttons_);
  connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::ask(const QObject& context, const std::function<void()>& accepted) {
  connect(this, &QDialog::accepted, &context, accepted);
  open();
}

QSpinBox* FormDialog::addNumber(const QString& label, int lowest, int highest, int value) {
  auto* number = new QSpinBox;
  number->setLocale(QLocale(QLocale::English));  // as every other number in the window is written
  number->setGroupSeparatorShown(true);
  number->setRange(lowest, highest);
  number->setValue(value);
  return addField(label, number);
}

void FormDialog::explain(const std::function<QString()>& explanation) {
  explanation_ = explanation;
  const auto again = &FormDialog::explainAgain;
  for (auto* each : findChildren<QSpinBox*>()) connect(each, &QSpinBox::valueChanged, this, again);
  for (auto* each : findChildren<QLineEdit*>()) connect(each, &QLineEdit::textChanged, this, again);
  for (auto* each : findChildren<QCheckBox*>()) connect(each, &QCheckBox::toggled, this, again);
  for (auto* each : findChildren<QComboBox*>())
    connect(each, &QComboBox::currentIndexChanged, this, again);
  explainAgain();
}

void FormDialog::explainAgain() {
  bool valid = true;
  try {
    note_->setText(explanation_());
  } catch (const Error& error) {
    note_->setText(sentence(error.what()));
    valid = false;
  }
  const Theme theme = Theme::of(palette());
  QPalette colours;
  colours.setColor(QPalette::WindowText, valid ? theme.faintText : theme.error);
  note_->setPalette(colours);
  note_->show();
  buttons_->button(QDialogButtonBox::Ok)->setEnabled(valid);
}

}  // namespace lifescope::ui
