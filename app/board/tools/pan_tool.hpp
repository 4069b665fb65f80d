#pragma once

#include <optional>
#include <utility>

#include "app/board/tools/tool.hpp"

namespace lifescope::ui {

class PanTool final : public Tool {
 public:
  using Tool::Tool;

  QCursor cursor(const Pointer& /*pointer*/) const override {
    return last_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
  }
  void press(const Pointer& pointer) override { last_ = pointer.pixel; }
  void move(const Pointer& pointer) override {
    const QPointF way = pointer.pixel - std::exchange(last_, pointer.pixel).value_or(pointer.pixel);
    if (!way.isNull()) canvas().panBy(way);
  }
  void release() override { last_.reset(); }
  void cancel() override { last_.reset(); }

 private:
  std::optional<QPointF> last_;
};

}  // namespace lifescope::ui
