#include "board/pencil_tool.hpp"

#include <cmath>
#include <cstdlib>

namespace lifescope::ui {
namespace {

/// Further out, a flick of the mouse would be a line of millions of cells.
constexpr int kFarthestLevel = 6;
constexpr Coord kLongestLine = Coord{1} << 19;

}  // namespace

void PencilTool::press(Canvas& canvas, QPointF pixel) {
  last_.reset();
  if (canvas.camera().viewport().level > kFarthestLevel) {
    canvas.hint("Zoom in to draw: the pencil works up to 64 cells a pixel.");
    return;
  }
  const Point cell = canvas.camera().cellAt(pixel);
  last_ = cell;
  alive_ = !canvas.showsAlive(cell);
  canvas.draw({{cell}, alive_});
}

void PencilTool::move(Canvas& canvas, QPointF pixel) {
  if (!last_) return;
  const Point from = *last_;
  const Point to = canvas.camera().cellAt(pixel);
  last_ = to;
  const Point way = to - from;
  const Coord steps = std::max(std::abs(way.x), std::abs(way.y));
  if (steps == 0 || steps > kLongestLine) return;  // the view jumped in the middle of the drag
  Stroke stroke{{}, alive_};
  for (Coord step = 1; step <= steps; ++step) {
    const auto along = [&](Coord distance) {
      return std::llround(static_cast<double>(distance * step) / static_cast<double>(steps));
    };
    stroke.cells.push_back(from + Point{along(way.x), along(way.y)});
  }
  canvas.draw(std::move(stroke));
}

}  // namespace lifescope::ui
