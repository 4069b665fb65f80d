#include "app/lab/code_editor.hpp"

#include <QFontDatabase>
#include <QPainter>
#include <QTextBlock>

#include "app/theme/theme.hpp"
#include "app/widgets/keys.hpp"
#include "app/widgets/translation.hpp"

#include <QToolTip>
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

constexpr int kGutterMargin = 6;
constexpr int kDotSide = 8;

bool isReplaceKey(const QKeyEvent& key) {
  return key.keyCombination() == (Qt::ControlModifier | Qt::Key_H);
}

/// Even while it is read-only, what is typed must not edit the board.
bool belongsToEditor(const QKeyEvent& key) {
  const bool plain = !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
  return key.matches(QKeySequence::Find) || isReplaceKey(key) || key.matches(QKeySequence::Open) ||
         key.matches(QKeySequence::Save) ||
         (plain && !key.text().isEmpty() && key.key() != Qt::Key_Escape);
}

}  // namespace

QFont fixedFont(const QFont& around) {
  QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  font.setStyleHint(QFont::Monospace);
  font.setPointSizeF(around.pointSizeF() * 0.92);  // 80 columns then fit beside the results
  return font;
}

CodeEditor::CodeEditor() {
  setAccessibleName(Tr::tr("Kernel source"));
  setFont(fixedFont(font()));
  setFrameShape(NoFrame);
  setLineWrapMode(NoWrap);
  setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
  gutter_->installEventFilter(this);
  keepKeys(*this, belongsToEditor);
  connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
  connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
  connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEditor::markCurrentLine);
  highlighter_->setDark(isDark(palette()));
  placeGutter();
}

void CodeEditor::goTo(int line, int column) {
  QTextCursor cursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1));
  cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor,
                      std::clamp(column, 1, cursor.block().length()) - 1);
  setTextCursor(cursor);
  centerCursor();
  setFocus();
}

void CodeEditor::replaceLine(std::optional<int> number, const QString& line) {
  QTextCursor cursor(document()->findBlockByNumber(number.value_or(0)));
  if (number) cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
  cursor.insertText(number ? line : line + "\n");
}

void CodeEditor::appendLine(const QString& line) {
  QTextCursor cursor(document());
  cursor.movePosition(QTextCursor::End);
  cursor.insertText((cursor.atBlockStart() ? "\n" : "\n\n") + line + '\n');
}

void CodeEditor::replaceText(const QString& text) {
  QTextCursor cursor(document());
  cursor.select(QTextCursor::Document);
  cursor.insertText(text);
  setRemarks({});
}

void CodeEditor::setRemarks(const std::vector<Remark>& remarks) {
  remarks_.clear();
  for (const Remark& remark : remarks) {
    if (const QTextBlock block = document()->findBlockByNumber(remark.line - 1); block.isValid())
      remarks_.emplace_back(QTextCursor(block), remark);
  }
  // Errors are painted last, over any warning on their line.
  std::ranges::stable_sort(remarks_, {}, [](const auto& each) { return each.second.isError; });
  markCurrentLine();
  gutter_->update();
}

QString CodeEditor::remarksOn(int line) const {
  QStringList texts;
  for (const auto& [place, remark] : remarks_) {
    if (place.blockNumber() + 1 == line) texts << remark.text;
  }
  return texts.join('\n');
}

void CodeEditor::placeGutter() {
  const int width = fontMetrics().horizontalAdvance(QString::number(std::max(99, blockCount()))) +
                    2 * kGutterMargin + kDotSide;
  setViewportMargins(width, 0, 0, 0);
  gutter_->setGeometry(0, 0, width, height());
}

void CodeEditor::paintGutter() {
  QPainter painter(gutter_);
  painter.fillRect(gutter_->rect(), palette().alternateBase());
  for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
    const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
    if (line.top() > height()) break;
    painter.setPen(
        (block == textCursor().block() ? palette().text() : palette().placeholderText()).color());
    painter.drawText(QRectF(0, line.top(), gutter_->width() - kGutterMargin, line.height()),
                     Qt::AlignRight, QString::number(block.blockNumber() + 1));
  }
  const Theme theme = Theme::of(palette());
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  for (const auto& [place, remark] : remarks_) {
    const QRectF line = blockBoundingGeometry(place.block()).translated(contentOffset());
    painter.setBrush(remark.isError ? theme.error : theme.warning);
    painter.drawEllipse(QRectF(3, line.center().y() - kDotSide / 2.0, kDotSide, kDotSide));
  }
}

void CodeEditor::markCurrentLine() {
  QTextEdit::ExtraSelection line{textCursor(), {}};
  line.cursor.clearSelection();
  line.format.setBackground(mixed(palette().base().color(), palette().highlight().color(), 0.1));
  line.format.setProperty(QTextFormat::FullWidthSelection, true);
  QList<QTextEdit::ExtraSelection> lines{line};
  const Theme theme = Theme::of(palette());
  for (const auto& [place, remark] : remarks_) {
    line.cursor = place;
    line.format.setBackground(
        mixed(palette().base().color(), remark.isError ? theme.error : theme.warning, 0.15));
    lines << line;
  }
  setExtraSelections(lines);
}

bool CodeEditor::event(QEvent* event) {
  if (event->type() == QEvent::Resize) placeGutter();
  if (event->type() == QEvent::PaletteChange) {
    highlighter_->setDark(isDark(palette()));
    markCurrentLine();
  }
  return QPlainTextEdit::event(event);
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
  if (watched == gutter_ && event->type() == QEvent::Paint) paintGutter();
  if (const auto* help = dynamic_cast<QHelpEvent*>(event); watched == gutter_ && help != nullptr) {
    const QString text = remarksOn(cursorForPosition({0, help->y()}).blockNumber() + 1);
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), gutter_);
    return true;
  }
  return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Open)) {
    Q_EMIT openRequested();
  } else if (event->matches(QKeySequence::Save)) {
    Q_EMIT saveRequested();
  } else if (event->matches(QKeySequence::Find) || isReplaceKey(*event)) {
    Q_EMIT findRequested(isReplaceKey(*event));
  } else if (event->key() == Qt::Key_Tab && !isReadOnly()) {
    insertPlainText("  ");
  } else if (isReturn(*event) && !isReadOnly()) {
    const QString line = textCursor().block().text().left(textCursor().positionInBlock());
    const auto code = std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); });
    insertPlainText("\n" + line.left(code - line.begin()) +
                    (line.trimmed().endsWith('{') ? "  " : ""));
    ensureCursorVisible();
  } else {
    QPlainTextEdit::keyPressEvent(event);
  }
}

}  // namespace lifescope::ui
