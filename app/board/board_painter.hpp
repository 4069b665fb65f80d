#pragma once

#include <QImage>
#include <QPainter>
#include <vector>

#include "board/camera.hpp"
#include "lifescope/life/grid.hpp"
#include "style/theme.hpp"

namespace lifescope::ui {

/// Cells that have been drawn or erased, but are not in a frame yet.
struct Stroke {
  std::vector<Point> cells;
  bool alive = true;
};

/// A frame in colour, one pixel for each of its own.
QImage imageOf(const Frame& frame, const Theme& theme);

/// Paints the layers of a board, in the order of the calls, in the camera's pixels.
class BoardPainter {
 public:
  BoardPainter(QPainter& painter, const Camera& camera, const Theme& theme)
      : painter_(painter), camera_(camera), theme_(theme) {}

  /// The picture may have been made for an earlier position of the camera.
  void paintCells(const QImage& picture, const Viewport& shown);
  void paintStroke(const Stroke& stroke);
  void paintGridLines();
  void paintEdges(const Grid& grid);

 private:
  QPainter& painter_;
  const Camera& camera_;
  const Theme& theme_;
};

}  // namespace lifescope::ui
