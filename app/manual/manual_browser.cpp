#include "app/manual/manual_browser.hpp"

#include <QFile>
#include <QPixmap>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

constexpr int kPageMargin = 16;

/// As GitHub makes it, so that a link works in both.
QString anchorOf(const QString& heading) {
  return heading.toLower().remove(QRegularExpression(R"([^\w\- ])")).replace(' ', '-');
}

}  // namespace

QString markdownOf(const QUrl& page) {
  QFile file(':' + page.path());
  return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QList<QUrl> manualPages() {
  const QUrl contents("qrc:/manual/README.md");
  QList<QUrl> pages;
  const QRegularExpression row(R"(^\| \[.+\]\((.+\.md)\) \|)", QRegularExpression::MultilineOption);
  for (const QRegularExpressionMatch& match : row.globalMatch(markdownOf(contents)))
    pages << contents.resolved(match.captured(1));
  return pages;
}

ManualBrowser::ManualBrowser() {
  setAccessibleName(Tr::tr("Page"));
  setOpenExternalLinks(true);
  document()->setDocumentMargin(kPageMargin);
  // Going back loads a page too, and does not call doSetSource().
  connect(this, &QTextBrowser::sourceChanged, this, [this] {
    const int position = verticalScrollBar()->value();
    layOut();
    fitPictures();
    verticalScrollBar()->setValue(position);
  });
}

void ManualBrowser::doSetSource(const QUrl& page, QTextDocument::ResourceType type) {
  QTextBrowser::doSetSource(source().resolved(page), type);
  scrollToAnchor(page.fragment());
}

bool ManualBrowser::showNext(const QString& words) {
  if (!find(words)) return false;
  QScrollBar& bar = *verticalScrollBar();
  bar.setValue(bar.value() + cursorRect().top() - viewport()->height() / 3);
  return true;
}

void ManualBrowser::resizeEvent(QResizeEvent* event) {
  QTextBrowser::resizeEvent(event);
  fitPictures();
}

void ManualBrowser::layOut() {
  QTextCursor edit(document());
  edit.beginEditBlock();
  layOutBlocks();
  layOutTables();
  edit.endEditBlock();
}

void ManualBrowser::layOutBlocks() {
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.hasProperty(QTextFormat::BlockCodeFence)) {
      format.setLeftMargin(kPageMargin);
      format.setBackground(palette().alternateBase());
      format.setNonBreakableLines(false);
      cursor.setBlockFormat(format);
    }
    if (format.headingLevel() == 0) continue;
    format.setTopMargin(kPageMargin);
    format.setBottomMargin(kPageMargin / 2.0);
    cursor.setBlockFormat(format);
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({anchorOf(block.text())});
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(anchor);
  }
}

void ManualBrowser::layOutTables() {
  for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (table == nullptr) continue;
    QTextTableFormat format = table->format();
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(palette().mid());
    format.setCellPadding(4);
    format.setTopMargin(kPageMargin / 2.0);
    format.setBottomMargin(kPageMargin / 2.0);
    table->setFormat(format);
    // After a block of code, Qt's reader starts the first cell with an empty line, and not in bold.
    QTextCursor corner = table->cellAt(0, 0).firstCursorPosition();
    if (corner.block().text().isEmpty() && corner != table->cellAt(0, 0).lastCursorPosition())
      corner.deleteChar();
    corner.setBlockFormat({});
    corner.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    corner.mergeCharFormat(bold);
  }
}

void ManualBrowser::fitPictures() {
  const QString picture(QChar::ObjectReplacementCharacter);
  for (QTextCursor at = document()->find(picture); !at.isNull();
       at = document()->find(picture, at)) {
    QTextImageFormat format = at.charFormat().toImageFormat();
    const QPixmap whole(':' + source().resolved(format.name()).path());  // Qt caches these
    if (whole.isNull()) continue;  // a page is being loaded, and source() is still the last one
    const int width = std::clamp(viewport()->width() - 3 * kPageMargin, 1, whole.width());
    // Qt would shrink it without smoothing.
    QPixmap fitted =
        whole.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(devicePixelRatio());
    document()->addResource(QTextDocument::ImageResource,
                            document()->baseUrl().resolved(format.name()), fitted);
    format.setWidth(width);
    at.setCharFormat(format);
  }
}

}  // namespace lifescope::ui
