#pragma once

#include <optional>
#include <vector>

#include "app/board/tools/selection_drag.hpp"
#include "app/board/tools/tool.hpp"

namespace lifescope::ui {

/// Selects a rectangle, or what a loop encloses; with Shift, as well as what is selected. A click
/// deselects. A drag that starts in the selection moves it.
class SelectTool final : public Tool {
 public:
  SelectTool(Canvas& canvas, bool lasso) : Tool(canvas), lasso_(lasso) {}

  QCursor cursor(const Pointer& pointer) const override;
  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release() override;
  void cancel() override;
  bool scrolls() const override { return true; }
  void paint(BoardPainter& painter) const override { painter.paintLoop(loop_); }

 private:
  bool grabs(const Pointer& pointer) const;

  bool lasso_;
  std::optional<SelectionDrag> drag_;
  Pointer start_;
  std::optional<Point> end_;  // empty while it is only a click
  Pattern before_;
  Pattern kept_;
  std::vector<Point> loop_;
};

}  // namespace lifescope::ui
