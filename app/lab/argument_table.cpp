#include "app/lab/argument_table.hpp"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include "app/widgets/keys.hpp"
#include "app/widgets/text.hpp"
#include "core/lab/settings.hpp"
#include "core/life/error.hpp"

namespace lifescope::ui {

ArgumentTable::ArgumentTable() : sentence_(plainLabel()) {
  sentence_->setAccessibleName(Tr::tr("What was inferred"));
  sentence_->setWordWrap(true);
  table_->setAccessibleName(Tr::tr("Arguments"));
  table_->setHorizontalHeaderLabels({Tr::tr("Argument"), Tr::tr("Type"), Tr::tr("Is given")});
  table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  table_->verticalHeader()->hide();
  table_->setEditTriggers(QTableWidget::NoEditTriggers);
  table_->setSelectionMode(QTableWidget::NoSelection);
  auto* again = new QPushButton(Tr::tr("Infer Again"));
  again->setAccessibleName(again->text());
  again->setToolTip(
      Tr::tr("Take what can be inferred out of the settings line, and check the kernel"));
  connect(again, &QPushButton::clicked, this, &ArgumentTable::inferenceWanted);
  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(sentence_);
  layout->addWidget(table_, 1);
  layout->addWidget(again, 0, Qt::AlignLeft);
  clear();
}

void ArgumentTable::clear() {
  // They are deleted later, and must not act on the next binding meanwhile.
  for (QWidget* field : table_->findChildren<QComboBox*>()) {
    field->disconnect(this);
    field->findChild<QLineEdit*>()->disconnect(this);
  }
  table_->setRowCount(0);
  sentence_->setText(Tr::tr("Check the kernel (F7) to see what each of its arguments is given."));
}

void ArgumentTable::showBinding(const lab::Binding& binding, const QString& sentence) {
  clear();
  binding_ = binding;
  sentence_->setText(sentence);
  for (lab::Argument& argument : binding_.arguments) addRow(argument, qt(argument.type));
  for (lab::Argument& macro : binding_.macros) addRow(macro, Tr::tr("Macro"));
}

void ArgumentTable::addRow(lab::Argument& argument, const QString& type) {
  const int row = table_->rowCount();
  table_->insertRow(row);
  table_->setItem(row, 0, new QTableWidgetItem(qt(argument.name)));
  table_->setItem(row, 1, new QTableWidgetItem(type));
  auto* role = new QComboBox;
  role->setAccessibleName(Tr::tr("Role of %1").arg(qt(argument.name)));
  role->setToolTip(Tr::tr("Choose a role, or type a number"));
  role->setEditable(true);
  role->setInsertPolicy(QComboBox::NoInsert);
  for (const std::string_view name : lab::kRoleNames) role->addItem(qt(name));
  role->setCurrentIndex(role->findText(qt(argument.text())));
  role->setEditText(qt(argument.text()));
  keepPopupKeys(*role);
  keepKeys(*role, isReturn);
  const auto take = [this, role, &argument] {
    try {
      const lab::Argument chosen = lab::parseArgument(role->currentText().trimmed().toStdString());
      if (chosen.text() == argument.text()) return;
      argument.role = chosen.role;
      argument.number = chosen.number;
      Q_EMIT changed(binding_);
      sentence_->setText(
          Tr::tr("The settings line has the change. Check the kernel (F7) to try it."));
    } catch (const Error& error) {
      sentence_->setText(sentence(error.what()));
      role->setEditText(qt(argument.text()));
    }
  };
  connect(role, &QComboBox::activated, this, take);
  connect(role->lineEdit(), &QLineEdit::editingFinished, this, take);
  table_->setCellWidget(row, 2, role);
}

}  // namespace lifescope::ui
