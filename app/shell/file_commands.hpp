#pragma once

#include <QObject>
#include <QPointer>
#include <functional>

#include "shell/actions.hpp"
#include "shell/board_tabs.hpp"

namespace lifescope::ui {

/// Merging, saving, exporting and closing, with their questions. None blocks the window.
class FileCommands : public QObject {
 public:
  using Then = std::function<void()>;

  FileCommands(QWidget& window, BoardTabs& tabs, QMenu* menu);

  /// Asks about each board that has unsaved edits, and calls `proceed` unless the user cancels.
  void unlessEditsAreLost(QList<QPointer<BoardPage>> pages, const Then& proceed);
  QAction* saveAction() { return save_; }

 private:
  void close(BoardPage& page);
  /// In these three, `then` is called only if the file was written.
  void save(Document& document, const Then& then);
  void saveAs(Document& document, const Then& then, const QString& name);
  void saveUnlessLossy(Document& document, const QString& path, const Then& then);
  void exportView();
  void exportPattern();

  QWidget& window_;
  BoardTabs& tabs_;
  QAction* save_ = nullptr;
};

}  // namespace lifescope::ui
