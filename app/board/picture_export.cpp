#include "app/board/picture_export.hpp"

#include <QSaveFile>
#include <algorithm>

#include "app/board/board_painter.hpp"
#include "core/life/error.hpp"

namespace lifescope::ui {
namespace {

constexpr Coord kLargestCell = 16;

QImage hexagonalPictureOf(const Board& board, const Rect& bounds, Coord longestSide,
                          const Theme& theme) {
  const auto height = static_cast<double>(bounds.height() + 2);
  const QSizeF size(static_cast<double>(bounds.width() + 2) + height / 2, height * kHexagonPitch);
  const double scale = std::min<double>(
      static_cast<double>(longestSide) / std::max(size.width(), size.height()), kLargestCell);
  Camera camera;
  camera.setHexagonal(true);
  camera.resize((size * scale).toSize(), 1);
  camera.fit(bounds);
  camera.zoomTo(scale, camera.middle());
  QImage picture(camera.size(), QImage::Format_RGB32);
  picture.fill(theme.board);
  QPainter painter(&picture);
  OverlayCache overlays;
  const Frame frame = render(board.pattern, camera.viewport());
  BoardPainter(painter, camera, theme, overlays)
      .paintCells(imageOf(frame, board.laws.rule, theme), frame.viewport);
  return picture;
}

}  // namespace

QImage pictureOf(const Board& board, const Theme& theme) {
  constexpr Coord kLongestSide = 4096;
  return pictureOf(board, board.pattern.empty() ? Rect{0, 0, 1, 1} : board.pattern.bounds(),
                   kLongestSide, theme);
}

QImage pictureOf(const Board& board, const Rect& bounds, Coord longestSide, const Theme& theme) {
  const Rule& rule = board.laws.rule;
  if (rule.neighbourhood() == Neighbourhood::Hexagonal)
    return hexagonalPictureOf(board, bounds, longestSide, theme);
  const Coord side = std::max(bounds.width(), bounds.height());
  int level = 0;
  while (side >> level > longestSide) ++level;
  const QImage picture =
      imageOf(render(board.pattern, {bounds.blocks(level).grown(1), level}), rule, theme);
  return picture.scaled(
      picture.size() * static_cast<double>(std::clamp<Coord>(longestSide / side, 1, kLargestCell)));
}

void savePng(const QImage& picture, const QString& path) {
  QSaveFile file(path);
  if (!file.open(QIODevice::WriteOnly) || !picture.save(&file, "PNG") || !file.commit()) {
    throw Error((path + " was not saved: " + file.errorString()).toStdString());
  }
}

}  // namespace lifescope::ui
