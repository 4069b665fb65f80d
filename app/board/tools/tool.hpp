#pragma once

#include <QCursor>
#include <QPointF>
#include <memory>

#include "app/board/board_painter.hpp"
#include "app/board/tools/tool_options.hpp"
#include "app/document/document.hpp"
#include "core/editing/figure.hpp"

namespace lifescope::ui {

struct Pointer {
  QPointF pixel;  ///< In the camera's pixels.
  Point cell;
  Qt::KeyboardModifiers keys;
};

/// What a tool may do to the view that it is used on.
class Canvas {
 public:
  virtual Document& document() = 0;
  virtual const Camera& camera() const = 0;
  virtual void panBy(QPointF pixels) = 0;
  /// Whether the user sees the cell in the state that is being drawn. Zoomed out, they see none.
  virtual bool showsInk(Point cell) const = 0;
  /// With the chosen brush and symmetry, at the view's zoom.
  virtual Figure figure(Figure::Shape shape, Point from, Point to) const = 0;
  /// Draws or erases the figure, and shows that at once.
  virtual void draw(const Gesture& gesture, const Figure& figure, bool alive) = 0;

 protected:
  ~Canvas() = default;
};

/// Turns a drag into changes to the canvas.
class Tool {
 public:
  explicit Tool(Canvas& canvas) : canvas_(canvas) {}
  Tool(const Tool&) = delete;
  Tool& operator=(const Tool&) = delete;
  virtual ~Tool() = default;

  virtual QCursor cursor(const Pointer& /*pointer*/) const { return Qt::CrossCursor; }
  virtual void press(const Pointer& pointer) = 0;
  /// Also called for each new frame, and when the view moves under the pointer.
  virtual void move(const Pointer& pointer) = 0;
  /// Ends the drag where it last moved to, or drops what is not on the board yet.
  virtual void release() {}
  virtual void cancel() {}
  /// Whether the view should scroll when the drag goes beyond its edge.
  virtual bool scrolls() const { return false; }
  /// What the drag is about to do.
  virtual void paint(BoardPainter& /*painter*/) const {}

 protected:
  Canvas& canvas() const { return canvas_; }

 private:
  Canvas& canvas_;
};

std::unique_ptr<Tool> makeTool(ToolKind kind, Canvas& canvas);

}  // namespace lifescope::ui
