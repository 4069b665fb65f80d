#pragma once

#include <QObject>
#include <optional>

#include "app/library/library_panel.hpp"
#include "app/shell/commands/open_commands.hpp"

namespace lifescope::ui {

/// Carries patterns from the library's panel to the boards.
class LibraryLink : public QObject {
 public:
  LibraryLink(LibraryPanel& library, BoardTabs& tabs, OpenCommands& open);

 private:
  struct Drop {
    QPointF position;  ///< On the screen.
    Qt::KeyboardModifiers keys;
  };

  void paste(const LibraryEntry& entry);
  /// Returns whether the position is over the board.
  bool hover(QPointF position);
  void drop(const Drop& drop);

  BoardTabs& tabs_;
  int requests_ = 0;
  bool reading_ = false;
  std::optional<Drop> earlyDrop_;  // made before the file had been read
};

}  // namespace lifescope::ui
