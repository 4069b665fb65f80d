#pragma once

#include <QTextBrowser>

namespace lifescope::ui {

/// The manual's pages, which are inside the program, in the order of their contents.
QList<QUrl> manualPages();
/// A page as it is written, in Markdown.
QString markdownOf(const QUrl& page);

/// Shows a page of the manual, and follows its links. Those to the web open in a browser.
class ManualBrowser : public QTextBrowser {
 public:
  ManualBrowser();

  /// Selects the next place on the page that has the words, if there is one.
  bool showNext(const QString& words);

 protected:
  void doSetSource(const QUrl& page, QTextDocument::ResourceType type) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  /// Gives headings the anchors that links name, and the room that Qt's reader leaves out.
  void layOut();
  void layOutBlocks();
  void layOutTables();
  void fitPictures();
};

}  // namespace lifescope::ui
