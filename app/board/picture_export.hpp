#pragma once

#include <QImage>

#include "app/theme/theme.hpp"
#include "core/board/board.hpp"

namespace lifescope::ui {

/// The whole pattern with a small margin: up to 16 pixels a cell, and about 4,096 a side at most.
QImage pictureOf(const Board& board, const Theme& theme);

/// The same for an area, at about so many pixels a side at most.
QImage pictureOf(const Board& board, const Rect& bounds, Coord longestSide, const Theme& theme);

/// Throws Error, and then leaves an existing file as it was.
void savePng(const QImage& picture, const QString& path);

}  // namespace lifescope::ui
