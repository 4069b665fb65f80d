#pragma once

#include <QObject>
#include <QPointer>
#include <functional>

#include "app/shell/board_tabs.hpp"
#include "app/widgets/actions.hpp"

namespace lifescope::ui {

/// Merging, saving and closing, with their questions. None blocks the window.
class FileCommands : public QObject {
 public:
  using Then = std::function<void()>;

  FileCommands(QWidget& window, BoardTabs& tabs, QMenu* menu);

  /// Asks about each board that has unsaved edits, or about `only` that one, until none is left or
  /// the user cancels. Edits made while a save is awaited are asked about too.
  void unlessEditsAreLost(const Then& proceed, const BoardPage* only = nullptr,
                          const QList<QPointer<BoardPage>>& discarded = {});

 private:
  void close(BoardPage& page);
  /// In these four, `then` is called only if the file was written.
  void save(Document& document, const Then& then);
  void saveUnlessChanged(Document& document, const Then& then);
  void saveAs(Document& document, const Then& then, const QString& name);
  void saveUnlessLossy(Document& document, const QString& path, const Then& then);

  QWidget& window_;
  BoardTabs& tabs_;
};

}  // namespace lifescope::ui
