#include "app/board/tools/shape_tool.hpp"

#include <cstdlib>

namespace lifescope::ui {
namespace {

Point squared(Point way, bool mayBeStraight) {
  const auto [shorter, longer] = std::minmax({std::abs(way.x), std::abs(way.y)});
  if (mayBeStraight && shorter < longer / 2) {
    return std::abs(way.x) == longer ? Point{way.x, 0} : Point{0, way.y};
  }
  return {way.x < 0 ? -longer : longer, way.y < 0 ? -longer : longer};
}

}  // namespace

void ShapeTool::press(const Pointer& pointer) {
  from_ = to_ = pointer.cell;
  sketch_ = figure().pixels();
}

void ShapeTool::move(const Pointer& pointer) {
  Point to = pointer.cell;
  if (pointer.keys.testFlag(Qt::ShiftModifier))
    to = from_ + squared(to - from_, shape_ == Figure::Shape::Line);
  if (kUniverse.contains(to) && std::exchange(to_, to) != to) sketch_ = figure().pixels();
}

void ShapeTool::release() {
  sketch_ = {};
  canvas().draw({label_.toStdString()}, figure(), true);
}

}  // namespace lifescope::ui
