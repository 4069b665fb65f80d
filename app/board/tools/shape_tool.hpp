#pragma once

#include <string>
#include <utility>

#include "app/board/tools/tool.hpp"

namespace lifescope::ui {

/// Draws a line, a rectangle or an ellipse when the button is let go. With Shift, a line is
/// straight or diagonal, and a box is square.
class ShapeTool final : public Tool {
 public:
  ShapeTool(Canvas& canvas, Figure::Shape shape, QString label)
      : Tool(canvas), shape_(shape), label_(std::move(label)) {}

  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release() override;
  void cancel() override { sketch_ = {}; }
  bool scrolls() const override { return true; }
  void paint(BoardPainter& painter) const override { painter.paintGhost(sketch_, {}); }

 private:
  Figure figure() const { return canvas().figure(shape_, from_, to_); }

  Figure::Shape shape_;
  QString label_;
  Point from_;
  Point to_;
  Pattern sketch_;
};

}  // namespace lifescope::ui
