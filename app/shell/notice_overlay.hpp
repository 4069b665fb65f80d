#pragma once

#include <QPointer>
#include <QWidget>

#include "app/shell/board_tabs.hpp"

namespace lifescope::ui {

/// Shows the window's notices and the current board's over the top of that board, so that nothing
/// moves. Where the board is small or hidden, they lie along the bottom of `area`.
class NoticeOverlay : public QWidget {
 public:
  NoticeOverlay(QWidget& area, BoardTabs& tabs);

  /// Call it when the board has moved.
  void place();

 protected:
  bool event(QEvent* event) override;

 private:
  void takeCurrent();

  BoardTabs& tabs_;
  QPointer<NoticeBar> current_;
};

}  // namespace lifescope::ui
