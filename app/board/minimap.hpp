#pragma once

#include <QImage>
#include <QWidget>

#include "app/board/navigator.hpp"
#include "app/theme/theme.hpp"
#include "core/session/status.hpp"

namespace lifescope::ui {

/// A small picture of the whole pattern in a corner of the board, with a box around what the view
/// shows. A click or a drag moves the view there.
class Minimap : public QWidget {
 public:
  /// The most of Qt's pixels across its picture.
  static constexpr int kSide = 128;

  Minimap(QWidget& view, Navigator& navigator);

  /// It hides while the status has no overview.
  void showStatus(const BoardStatus& status, const Theme& theme);
  void keepInCorner();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  /// Where the picture is.
  QRectF area() const;

  Navigator& navigator_;
  Frame frame_;
  Rect all_;  // the pattern and the view
  Theme theme_;
  QImage picture_;
  bool dragging_ = false;
};

}  // namespace lifescope::ui
