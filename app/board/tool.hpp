#pragma once

#include <QCursor>
#include <QPointF>

#include "board/board_painter.hpp"

namespace lifescope::ui {

/// What a tool may do to the view that it is used on. Points are in the camera's pixels.
class Canvas {
 public:
  virtual const Camera& camera() const = 0;
  virtual void panBy(QPointF pixels) = 0;
  /// As the user sees it. Zoomed out, where single cells cannot be seen, none is.
  virtual bool showsAlive(Point cell) const = 0;
  virtual void draw(Stroke stroke) = 0;
  virtual void hint(const QString& text) = 0;

 protected:
  ~Canvas() = default;
};

/// Turns a drag into changes to the canvas.
class Tool {
 public:
  Tool() = default;
  Tool(const Tool&) = delete;
  Tool& operator=(const Tool&) = delete;
  virtual ~Tool() = default;

  virtual QCursor cursor(bool dragging) const = 0;
  virtual void press(Canvas& canvas, QPointF pixel) = 0;
  virtual void move(Canvas& canvas, QPointF pixel) = 0;
};

}  // namespace lifescope::ui
