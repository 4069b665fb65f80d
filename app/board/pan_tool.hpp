#pragma once

#include <utility>

#include "board/tool.hpp"

namespace lifescope::ui {

class PanTool final : public Tool {
 public:
  QCursor cursor(bool dragging) const override {
    return dragging ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
  }
  void press(Canvas& /*canvas*/, QPointF pixel) override { last_ = pixel; }
  void move(Canvas& canvas, QPointF pixel) override {
    canvas.panBy(pixel - std::exchange(last_, pixel));
  }

 private:
  QPointF last_;
};

}  // namespace lifescope::ui
