#include "app/lab/find_bar.hpp"

#include <QGridLayout>
#include <QToolButton>

#include "app/widgets/keys.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

FindBar::FindBar(QPlainTextEdit& editor)
    : editor_(editor), wholeWords_(new QCheckBox(Tr::tr("Whole words"))), outcome_(plainLabel()) {
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(6, 4, 6, 4);
  grid->setSpacing(4);
  const auto addButton = [&](int row, int column, const QString& text, const QString& tip,
                             const std::function<void()>& act) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(text);
    button->setToolTip(tip);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(button, &QToolButton::clicked, this, act);
    grid->addWidget(button, row, column);
  };
  for (const auto& [field, name] :
       {std::pair(wanted_, Tr::tr("Find")), {replacement_, Tr::tr("Replace with")}}) {
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    keepKeys(*field,
             [](const QKeyEvent& key) { return isReturn(key) || key.key() == Qt::Key_Escape; });
    grid->addWidget(field, field == wanted_ ? 0 : 1, 0);
  }
  addButton(0, 1, Tr::tr("Next"), Tr::tr("Find the next one (Return)"), [this] { find(false); });
  addButton(0, 2, Tr::tr("Previous"), Tr::tr("Find the one before (Shift+Return)"),
            [this] { find(true); });
  addButton(1, 1, Tr::tr("Replace"), Tr::tr("Replace this one, and find the next"),
            [this] { replace(); });
  addButton(1, 2, Tr::tr("Replace All"), Tr::tr("Replace every one"), [this] { replaceAll(); });
  addButton(0, 4, Tr::tr("Done"), Tr::tr("Go back to the editor (Esc)"), [this] {
    hide();
    editor_.setFocus();
  });
  wholeWords_->setToolTip(Tr::tr("Pass over the text where it is part of a longer name"));
  outcome_->setAccessibleName(Tr::tr("Found"));
  grid->addWidget(wholeWords_, 0, 3);
  grid->addWidget(outcome_, 1, 3, 1, 2);
  connect(wanted_, &QLineEdit::textEdited, this, [this] {
    QTextCursor cursor = editor_.textCursor();
    cursor.setPosition(cursor.selectionStart());
    editor_.setTextCursor(cursor);
    find(false);
  });
  hide();
}

void FindBar::open(bool replacing) {
  const QString selected = editor_.textCursor().selectedText();
  if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
    wanted_->setText(selected);
  outcome_->clear();
  show();
  QLineEdit& field = replacing && !wanted_->text().isEmpty() ? *replacement_ : *wanted_;
  field.setFocus();
  field.selectAll();
}

QTextDocument::FindFlags FindBar::flags() const {
  return wholeWords_->isChecked()
             ? QTextDocument::FindCaseSensitively | QTextDocument::FindWholeWords
             : QTextDocument::FindCaseSensitively;
}

void FindBar::find(bool backwards) {
  const QTextDocument& text = *editor_.document();
  const auto how = backwards ? flags() | QTextDocument::FindBackward : flags();
  QTextCursor found = text.find(wanted_->text(), editor_.textCursor(), how);
  if (found.isNull())
    found = text.find(wanted_->text(), backwards ? text.characterCount() - 1 : 0, how);
  if (!found.isNull()) editor_.setTextCursor(found);
  outcome_->setText(found.isNull() && !wanted_->text().isEmpty() ? Tr::tr("It is not there.") : "");
}

void FindBar::replace() {
  const bool replaces = !editor_.isReadOnly() && !wanted_->text().isEmpty() &&
                        editor_.textCursor().selectedText() == wanted_->text();
  if (replaces) editor_.insertPlainText(replacement_->text());
  find(false);
  if (replaces) outcome_->setText(Tr::tr("Replaced: %1").arg(1));
}

void FindBar::replaceAll() {
  const QTextDocument& text = *editor_.document();
  int count = 0;
  QTextCursor step(editor_.document());
  step.beginEditBlock();
  for (QTextCursor at = text.find(wanted_->text(), 0, flags());
       !at.isNull() && !editor_.isReadOnly(); at = text.find(wanted_->text(), at, flags())) {
    at.insertText(replacement_->text());
    ++count;
  }
  step.endEditBlock();
  outcome_->setText(Tr::tr("Replaced: %1").arg(count));
}

void FindBar::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) {
    hide();
    editor_.setFocus();
  } else if (isReturn(*event)) {
    replacement_->hasFocus() ? replace() : find(event->modifiers().testFlag(Qt::ShiftModifier));
  } else {
    QWidget::keyPressEvent(event);
  }
}

}  // namespace lifescope::ui
