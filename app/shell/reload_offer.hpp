#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <map>

#include "app/shell/board_tabs.hpp"

namespace lifescope::ui {

/// Says when another program has changed a board's file, and offers to read it anew if the board
/// has no edits.
class ReloadOffer : public QObject {
 public:
  ReloadOffer(BoardTabs& tabs, Jobs& jobs);

 private:
  void follow(BoardPage* page);
  void lookSoon();
  void look();
  void tell(BoardPage& page);
  void reload(BoardPage& page);

  BoardTabs& tabs_;
  Jobs& jobs_;
  QFileSystemWatcher watcher_;
  QTimer delay_;
  std::map<const BoardPage*, formats::FileStamp> told_;
};

}  // namespace lifescope::ui
