#include "shell/controls/rule_control.hpp"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLineEdit>

#include "lifescope/life/error.hpp"
#include "style/text.hpp"

namespace lifescope::ui {
namespace {

bool isReturn(const QKeyEvent& event) {
  return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

}  // namespace

RuleControl::RuleControl() {
  setAccessibleName("Rule");
  setToolTip(
      "B3/S23: a cell is born with 3 neighbours, and survives with 2 or 3. Type a rule or its "
      "name, then Return.");
  setEditable(true);
  setCompleter(nullptr);
  setInsertPolicy(NoInsert);
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
  setMinimumContentsLength(11);
  setMaxVisibleItems(30);
  for (const auto& [name, rule] : namedRules()) addItem(qt(name) + "  ·  " + qt(rule), qt(rule));
  view()->setMinimumWidth(view()->sizeHintForColumn(0) + fontMetrics().height());
  showRule();
  connect(this, &QComboBox::activated, this,
          [this](int index) { submit(itemData(index).toString()); });
}

void RuleControl::setLaws(const Laws& laws) {
  if (laws == laws_) return;
  laws_ = laws;
  if (!lineEdit()->isModified()) showRule();
}

void RuleControl::showRule() {
  const QString text = qt(laws_.rule.text());
  setCurrentIndex(findData(text));
  setEditText(text);
  lineEdit()->setCursorPosition(0);
}

void RuleControl::submit(const QString& text) {
  try {
    Laws laws = Laws::parse(text.toStdString());
    if (!text.contains(':')) laws.grid = laws_.grid;
    if (laws != laws_) Q_EMIT chosen(laws);
  } catch (const Error& error) {
    Q_EMIT refused(sentence(error.what()));
    return;
  }
  showRule();  // the new one follows when the board has it
  Q_EMIT finished();
}

bool RuleControl::event(QEvent* event) {
  // While typing, these keys belong to the field and not to the window's Run and Stop.
  const auto* key =
      event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
  if (key == nullptr || !(isReturn(*key) || key->key() == Qt::Key_Escape))
    return QComboBox::event(event);
  event->accept();
  return true;
}

void RuleControl::keyPressEvent(QKeyEvent* event) {
  if (isReturn(*event)) {
    submit(currentText());
  } else if (event->key() == Qt::Key_Escape) {
    showRule();
    Q_EMIT finished();
  } else {
    QComboBox::keyPressEvent(event);
  }
}

void RuleControl::focusOutEvent(QFocusEvent* event) {
  QComboBox::focusOutEvent(event);
  // The field must not go on showing a rule that the board does not have.
  if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
    showRule();
}

}  // namespace lifescope::ui
