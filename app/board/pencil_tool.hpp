#pragma once

#include <optional>

#include "board/tool.hpp"

namespace lifescope::ui {

/// Draws without gaps, or erases if it starts on a live cell.
class PencilTool final : public Tool {
 public:
  QCursor cursor(bool /*dragging*/) const override { return Qt::CrossCursor; }
  void press(Canvas& canvas, QPointF pixel) override;
  void move(Canvas& canvas, QPointF pixel) override;

 private:
  std::optional<Point> last_;
  bool alive_ = true;
};

}  // namespace lifescope::ui
