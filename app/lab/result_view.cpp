#include "app/lab/result_view.hpp"

#include <QTextBlock>

#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

constexpr int kLink = 1;  // the state of a block

/// A line of an included file is no line of the editor's. Some compilers name no file at all.
std::optional<lab::LogPlace> placeInSource(const QString& line, const QString& log,
                                           const lab::Source& source) {
  const QString name = qt(source.name) + ":";
  const bool named = log.contains(name) || log.contains(".h:");
  return !named || line.contains(name) ? lab::placeIn(line.toStdString()) : std::nullopt;
}

constexpr int kMostLines = 500;

}  // namespace

std::vector<CodeEditor::Remark> remarksIn(const std::string& log, const lab::Source& source) {
  std::vector<CodeEditor::Remark> remarks;
  const QString whole = qt(log);
  for (const QString& line : whole.split('\n').mid(0, kMostLines)) {
    if (const auto place = placeInSource(line, whole, source))
      remarks.push_back({place->line, line, line.contains("error")});
  }
  return remarks;
}

ResultView::ResultView() {
  setAccessibleName(Tr::tr("Result"));
  setReadOnly(true);
  setFrameShape(NoFrame);
  setFont(fixedFont(font()));
  viewport()->setMouseTracking(true);
  setPlaceholderText(Tr::tr("Press F7 to build the kernel, check its cells and time it."));
}

void ResultView::addLines(const QString& text, const QTextCharFormat& format) {
  QTextCursor cursor(document());
  cursor.movePosition(QTextCursor::End);
  if (!document()->isEmpty()) cursor.insertBlock({}, {});
  cursor.insertText(text, format);
  document()->lastBlock().setUserState(format.fontUnderline() ? kLink : 0);
}

void ResultView::showMessage(const QString& text, bool isError) {
  clear();
  QTextCharFormat headline;
  headline.setFontWeight(QFont::Bold);
  // A red for both light and dark, since the text outlasts a change of appearance.
  if (isError) headline.setForeground(QColor(0xe0, 0x45, 0x2a));
  addLines(text, headline);
}

void ResultView::showVerdict(const lab::Verdict& verdict, const lab::Spec& spec) {
  showMessage(qt(headlineOf(verdict)), verdict.status != lab::Status::Correct);
  for (const std::string& part : {detailsOf(verdict), inferenceOf(verdict)}) {
    if (!part.empty()) addLines("\n" + qt(part).trimmed());
  }
  QTextCharFormat link;
  link.setFontUnderline(true);
  link.setForeground(palette().link());
  if (const QString log = qt(verdict.buildLog).trimmed(); !log.isEmpty()) {
    addLines("");
    for (const QString& line : log.split('\n').mid(0, kMostLines))
      addLines(line, placeInSource(line, log, spec.sources.at(0)) ? link : QTextCharFormat());
  }
  if (const QString printed = qt(verdict.printed).trimmed();
      !printed.isEmpty() && verdict.status != lab::Status::BuildFailed)
    addLines('\n' + Tr::tr("Printed by the first launch:") + '\n' +
             printed.split('\n').mid(0, kMostLines).join('\n'));
  moveCursor(QTextCursor::Start);
}

std::optional<lab::LogPlace> ResultView::placeAt(QPointF position) const {
  const QTextBlock block = cursorForPosition(position.toPoint()).block();
  return block.userState() == kLink ? lab::placeIn(block.text().toStdString()) : std::nullopt;
}

void ResultView::mouseMoveEvent(QMouseEvent* event) {
  viewport()->setCursor(placeAt(event->position()) ? Qt::PointingHandCursor : Qt::IBeamCursor);
  QPlainTextEdit::mouseMoveEvent(event);
}

void ResultView::mouseReleaseEvent(QMouseEvent* event) {
  QPlainTextEdit::mouseReleaseEvent(event);
  const auto place = placeAt(event->position());
  if (place && event->button() == Qt::LeftButton && !textCursor().hasSelection())
    Q_EMIT placeChosen(place->line, place->column);
}

}  // namespace lifescope::ui
