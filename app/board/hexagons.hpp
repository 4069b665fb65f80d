#pragma once

#include <QImage>
#include <QPainter>

#include "app/board/camera.hpp"

/// Painting for a hexagonal camera that is close enough for the cells' shape to show.
namespace lifescope::ui {

/// `picture` has a pixel of 32 bits for each of `cells`.
void paintHexagons(QPainter& painter, const Camera& camera, const QImage& picture,
                   const Rect& cells);
void paintHexagonEdges(QPainter& painter, const Camera& camera, QRgb colour);

}  // namespace lifescope::ui
