#pragma once

#include <utility>

#include "app/board/tools/tool.hpp"
#include "app/widgets/translation.hpp"

namespace lifescope::ui {

/// Draws without gaps. It erases instead if it is the eraser, or starts on a cell in its state.
class PencilTool final : public Tool {
 public:
  PencilTool(Canvas& canvas, bool eraser) : Tool(canvas), eraser_(eraser) {}

  void press(const Pointer& pointer) override {
    alive_ = !eraser_ && !canvas().showsInk(pointer.cell);
    gesture_ = canvas().document().newGesture(alive_ ? Tr::tr("Draw") : Tr::tr("Erase"));
    last_ = pointer.cell;
    drawTo(pointer.cell);
  }
  void move(const Pointer& pointer) override {
    if (pointer.cell != last_) drawTo(pointer.cell);
  }

 private:
  void drawTo(Point cell) {
    const Point from = std::exchange(last_, cell);
    canvas().draw(gesture_, canvas().figure(Figure::Shape::Line, from, cell), alive_);
  }

  bool eraser_;
  bool alive_ = true;
  Gesture gesture_;
  Point last_;
};

}  // namespace lifescope::ui
