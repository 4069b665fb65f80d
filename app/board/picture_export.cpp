#include "board/picture_export.hpp"

#include <QSaveFile>
#include <algorithm>

#include "board/board_painter.hpp"
#include "lifescope/life/error.hpp"

namespace lifescope::ui {

QImage pictureOf(const Pattern& pattern, const Theme& theme) {
  constexpr Coord kLongestSide = 4096;
  constexpr Coord kLargestCell = 16;
  const Rect bounds = pattern.empty() ? Rect{0, 0, 1, 1} : pattern.bounds();
  const Coord side = std::max(bounds.width(), bounds.height());
  int level = 0;
  while (side >> level > kLongestSide) ++level;
  const QImage picture = imageOf(render(pattern, {bounds.blocks(level).grown(1), level}), theme);
  return picture.scaled(picture.size() * static_cast<double>(std::clamp<Coord>(kLongestSide / side,
                                                                               1, kLargestCell)));
}

void savePng(const QImage& picture, const QString& path) {
  QSaveFile file(path);
  if (!file.open(QIODevice::WriteOnly) || !picture.save(&file, "PNG") || !file.commit()) {
    throw Error((path + " was not saved: " + file.errorString()).toStdString());
  }
}

}  // namespace lifescope::ui
