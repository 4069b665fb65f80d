#include "board/camera.hpp"

#include <algorithm>
#include <cmath>

namespace lifescope::ui {
namespace {

constexpr double kLargestScale = 64;
constexpr double kLargestFittedScale = 24;
constexpr double kBlankScale = 12;
constexpr double kSmallestScale = 0x1p-55;  // the universe is then 128 pixels wide

/// `from` + `offset`, rounded down and kept near the universe.
Coord offsetBy(Coord from, double offset) {
  constexpr auto kFar = static_cast<double>(2 * kCoordLimit);
  return std::clamp(from + static_cast<Coord>(std::clamp(std::floor(offset), -kFar, kFar)),
                    -kCoordLimit - 1, kCoordLimit);
}

}  // namespace

void Camera::resize(QSize pixels, double density) {
  size_ = pixels.expandedTo({1, 1});
  if (density != density_) {
    scale_ *= density / density_;
    density_ = density;
    if (scale_ > 1) scale_ = std::round(scale_);
  }
}

double Camera::clamped(double scale) const {
  return std::clamp(scale, kSmallestScale, kLargestScale * density_);
}

void Camera::zoomTo(double scale, QPointF pixel) {
  scale = clamped(scale);
  moveBy((pixel - middle()) * (1 / scale_ - 1 / scale));
  scale_ = scale;
}

double Camera::nextScale(double from, int direction) const {
  // Powers of two and, where that is a whole number, the scales halfway between them.
  const double power = std::exp2(std::floor(std::log2(from * (direction > 0 ? 1.001 : 0.999))));
  const double between = power >= 2 ? power * 1.5 : power;
  if (direction > 0) return clamped(between > from * 1.001 ? between : power * 2);
  return clamped(between < from * 0.999 ? between : power);
}

void Camera::moveBy(QPointF cells) {
  const QPointF to = fraction_ + cells;
  anchor_ = {offsetBy(anchor_.x, to.x()), offsetBy(anchor_.y, to.y())};
  fraction_ = {to.x() - std::floor(to.x()), to.y() - std::floor(to.y())};
}

void Camera::panBy(QPointF pixels) {
  moveBy(pixels * (-1 / scale_));
}

void Camera::centreOn(Point cell) {
  anchor_ = cell;
  fraction_ = {0.5, 0.5};
}

void Camera::fit(const Rect& area) {
  constexpr double kShareOfView = 0.94;
  anchor_ = area.topLeft() + Point{area.width() / 2, area.height() / 2};
  fraction_ = {area.width() % 2 != 0 ? 0.5 : 0, area.height() % 2 != 0 ? 0.5 : 0};
  double scale = kBlankScale * density_;
  if (!area.empty()) {
    scale = std::min({kShareOfView * size_.width() / static_cast<double>(area.width()),
                      kShareOfView * size_.height() / static_cast<double>(area.height()),
                      kLargestFittedScale * density_});
  }
  scale_ = clamped(scale >= 2 ? std::floor(scale) : scale);
}

QPointF Camera::anchorPixel() const {
  // On a whole pixel, so that at a whole scale every cell has sharp edges.
  const QPointF exact = middle() - fraction_ * scale_;
  return {std::round(exact.x()), std::round(exact.y())};
}

Point Camera::cellAt(QPointF pixel) const {
  const QPointF offset = pixel - anchorPixel();
  return {offsetBy(anchor_.x, offset.x() / scale_), offsetBy(anchor_.y, offset.y() / scale_)};
}

QPointF Camera::pixelOf(Point cell) const {
  const Point offset = cell - anchor_;
  return anchorPixel() +
         QPointF(static_cast<double>(offset.x), static_cast<double>(offset.y)) * scale_;
}

QRectF Camera::pixelsOf(const Rect& cells) const {
  constexpr double kBeyond = 16;
  const auto near = [&](Point corner) {
    const QPointF pixel = pixelOf(corner);
    return QPointF(std::clamp(pixel.x(), -kBeyond, size_.width() + kBeyond),
                   std::clamp(pixel.y(), -kBeyond, size_.height() + kBeyond));
  };
  return {near(cells.topLeft()), near({cells.right, cells.bottom})};
}

Viewport Camera::viewport() const {
  const int level = std::max(0, static_cast<int>(std::ceil(-std::log2(scale_) - 1e-9)));
  const Point first = cellAt({0, 0});
  const Point last = cellAt(QPointF(size_.width(), size_.height()));
  return {Rect{first.x, first.y, last.x + 1, last.y + 1}.intersected(kUniverse).blocks(level),
          level};
}

}  // namespace lifescope::ui
