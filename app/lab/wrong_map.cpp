#include "app/lab/wrong_map.hpp"

#include <QPainter>

#include "app/theme/theme.hpp"
#include "app/widgets/translation.hpp"

namespace lifescope::ui {

WrongMap::WrongMap() {
  setAccessibleName(Tr::tr("Map of the wrong cells"));
  setToolTip(Tr::tr("The whole board, with the wrong cells in red"));
  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
  setFixedHeight(8 * fontMetrics().height() + 10);
  hide();
}

void WrongMap::showFailure(const std::optional<lab::Examination>& failure) {
  constexpr Coord kLongestSide = 160;
  setVisible(failure.has_value());
  if (!failure) return;
  const auto [columns, rows] = failure->wrong.size;
  const Coord each = divideRoundingUp(std::max(columns / 2, rows), kLongestSide);
  image_ = QImage(static_cast<int>(divideRoundingUp(columns, each)),
                  static_cast<int>(divideRoundingUp(rows, each)), QImage::Format_Indexed8);
  image_.setColorCount(3);
  image_.fill(0);
  failure->wrong.forEachPlace([&](Point cell) {
    uchar& pixel = image_.scanLine(static_cast<int>(cell.y / each))[cell.x / each];
    pixel = std::max<uchar>(pixel,
                            failure->wrong.alive(cell) ? 2 : uchar{failure->expected.alive(cell)});
  });
  update();
}

void WrongMap::paintEvent(QPaintEvent* /*event*/) {
  constexpr int kMargin = 4;
  const Theme theme = Theme::of(palette());
  image_.setColorTable(
      {theme.board.rgb(), mixed(theme.board, theme.faintText, 0.45).rgb(), theme.error.rgb()});
  const QSize room = size() - QSize(2 * kMargin, 2 * kMargin);
  const int zoom = std::min(room.width() / image_.width(), room.height() / image_.height());
  const QRect place({kMargin, kMargin}, zoom > 0 ? image_.size() * zoom
                                                 : image_.size().scaled(room, Qt::KeepAspectRatio));
  QPainter painter(this);
  painter.drawImage(place, image_);
  painter.setPen(theme.line);
  painter.drawRect(place.adjusted(-1, -1, 0, 0));
  painter.setPen(theme.faintText);
  painter.drawText(rect().adjusted(place.right() + 2 * kMargin, kMargin, -kMargin, 0),
                   Qt::TextWordWrap, toolTip());
}

}  // namespace lifescope::ui
