#include "board/board_painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace lifescope::ui {

QImage imageOf(const Frame& frame, const Theme& theme) {
  // A lone cell has to show. Large squares of Life are mostly empty, so they get a steeper curve.
  constexpr double kFaintest = 0.28;
  const double curve = frame.viewport.level <= 2 ? 1.3 : 0.6;
  std::array<QRgb, 256> colours{theme.board.rgb()};
  for (int shade = 1; shade < 256; ++shade) {
    const double fullness = (shade - 1) / 254.0;
    const double share =
        frame.viewport.level == 0 ? 1 : kFaintest + (1 - kFaintest) * std::pow(fullness, curve);
    colours[shade] = mixed(theme.board, theme.cell, share).rgb();
  }
  const Rect& pixels = frame.viewport.pixels;
  QImage image(static_cast<int>(pixels.width()), static_cast<int>(pixels.height()),
               QImage::Format_RGB32);
  std::ranges::transform(frame.bytes, reinterpret_cast<QRgb*>(image.bits()),
                         [&](std::uint8_t shade) { return colours[shade]; });
  return image;
}

void BoardPainter::paintCells(const QImage& picture, const Viewport& shown) {
  const Viewport visible{camera_.viewport().cells().blocks(shown.level).intersected(shown.pixels),
                         shown.level};
  const double side = std::ldexp(camera_.scale(), shown.level);
  if (visible.pixels.empty() || side > camera_.size().width()) return;
  const Rect part = visible.pixels.translated(Point{} - shown.pixels.topLeft());
  const QRectF source(static_cast<double>(part.left), static_cast<double>(part.top),
                      static_cast<double>(part.width()), static_cast<double>(part.height()));
  const QPointF corner = camera_.pixelOf(visible.cells().topLeft());
  // Squares of one and two pixels mixed together would make stripes.
  painter_.setRenderHint(QPainter::SmoothPixmapTransform, side < 2 && side != 1);
  painter_.drawImage(QRectF(corner.toPoint(), source.size() * side), picture, source);
}

void BoardPainter::paintStroke(const Stroke& stroke) {
  const double side = std::max(1.0, camera_.scale());
  for (const Point cell : stroke.cells) {
    painter_.fillRect(QRectF(camera_.pixelOf(cell), QSizeF(side, side)),
                      stroke.alive ? theme_.cell : theme_.board);
  }
}

void BoardPainter::paintGridLines() {
  constexpr double kFirstShown = 4;
  constexpr double kFullyShown = 12;
  constexpr Coord kBoldEvery = 10;
  if (camera_.scale() < kFirstShown) return;
  const double strength =
      std::min(1.0, (camera_.scale() - kFirstShown) / (kFullyShown - kFirstShown));
  const Rect cells = camera_.viewport().cells();
  const QSize size = camera_.size();
  for (const bool bold : {false, true}) {
    const QColor colour = mixed(theme_.board, theme_.line, strength * (bold ? 1.6 : 0.8));
    for (Coord x = cells.left; x < cells.right; ++x) {
      if ((x % kBoldEvery == 0) != bold) continue;
      painter_.fillRect(qRound(camera_.pixelOf({x, cells.top}).x()), 0, 1, size.height(), colour);
    }
    for (Coord y = cells.top; y < cells.bottom; ++y) {
      if ((y % kBoldEvery == 0) != bold) continue;
      painter_.fillRect(0, qRound(camera_.pixelOf({cells.left, y}).y()), size.width(), 1, colour);
    }
  }
}

void BoardPainter::paintEdges(const Grid& grid) {
  const QRect inside = camera_.pixelsOf(grid.area()).toAlignedRect();
  for (const QRect& outside : QRegion(QRect({}, camera_.size())) - inside)
    painter_.fillRect(outside, theme_.outsideGrid);
  // A wall is solid, and an edge that leads somewhere is dashed.
  painter_.setPen(QPen(theme_.faintText, 1,
                       grid.shape().topology == Topology::Plane ? Qt::SolidLine : Qt::DashLine));
  painter_.setBrush(Qt::NoBrush);
  painter_.drawRect(inside.adjusted(-1, -1, 0, 0));
}

}  // namespace lifescope::ui
