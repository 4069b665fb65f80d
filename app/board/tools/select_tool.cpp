#include "app/board/tools/select_tool.hpp"

namespace lifescope::ui {

bool SelectTool::grabs(const Pointer& pointer) const {
  return !pointer.keys.testFlag(Qt::ShiftModifier) &&
         canvas().document().selection().state(pointer.cell) != 0;
}

QCursor SelectTool::cursor(const Pointer& pointer) const {
  if (!drag_ && (end_ || !grabs(pointer))) return Qt::CrossCursor;
  return pointer.keys.testFlag(Qt::ControlModifier) ? Qt::DragCopyCursor : Qt::SizeAllCursor;
}

void SelectTool::press(const Pointer& pointer) {
  start_ = pointer;
  if (grabs(pointer)) {
    drag_.emplace(canvas().document(), pointer.keys.testFlag(Qt::ControlModifier));
    return;
  }
  before_ = canvas().document().selection();
  kept_ = pointer.keys.testFlag(Qt::ShiftModifier) ? before_ : Pattern();
  canvas().document().select(kept_);
  if (lasso_) loop_ = {pointer.cell};
}

void SelectTool::move(const Pointer& pointer) {
  constexpr double kShortestDrag = 4;
  if (drag_) {
    drag_->moveTo(pointer.cell - start_.cell);
    return;
  }
  const bool onlyAClick = !end_ && (pointer.pixel - start_.pixel).manhattanLength() < kShortestDrag;
  if (onlyAClick || end_ == pointer.cell) return;
  end_ = pointer.cell;
  if (lasso_) {
    loop_.push_back(pointer.cell);
  } else {
    canvas().document().select(kept_.united(Pattern::filled(boxOf(start_.cell, pointer.cell))));
  }
}

void SelectTool::release() {
  if (drag_) drag_->finish();
  if (lasso_ && end_) canvas().document().select(kept_.united(lassoOf(loop_)));
  drag_.reset();
  end_.reset();
  loop_.clear();
}

void SelectTool::cancel() {
  if (drag_) {
    drag_->moveTo({});
  } else {
    canvas().document().select(before_);
  }
  end_.reset();
  release();
}

}  // namespace lifescope::ui
