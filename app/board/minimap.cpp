#include "app/board/minimap.hpp"

#include <QMouseEvent>
#include <QPainter>

#include "app/board/frame_image.hpp"
#include "app/widgets/translation.hpp"

namespace lifescope::ui {
namespace {

constexpr int kPadding = 6;
constexpr int kShortestSide = 36;

QSizeF sizeOf(const Rect& cells) {
  return {static_cast<double>(cells.width()), static_cast<double>(cells.height())};
}

}  // namespace

Minimap::Minimap(QWidget& view, Navigator& navigator) : QWidget(&view), navigator_(navigator) {
  setAccessibleName(Tr::tr("Map"));
  setToolTip(Tr::tr("The whole pattern. Click or drag to move the view."));
  setCursor(Qt::PointingHandCursor);
  hide();
}

void Minimap::showStatus(const BoardStatus& status, const Theme& theme) {
  if (dragging_) return;  // what is being aimed at must hold still
  setVisible(!status.overview.bytes.empty());
  if (isHidden()) return;
  frame_ = status.overview;
  theme_ = theme;
  picture_ = imageOf(frame_, status.laws.rule, theme);
  const int side = std::min(kSide, std::min(parentWidget()->width(), parentWidget()->height()) / 3);
  all_ = frame_.viewport.cells().united(navigator_.camera().viewport().cells());
  resize(sizeOf(all_)
             .scaled(side, side, Qt::KeepAspectRatio)
             .toSize()
             .expandedTo({kShortestSide, kShortestSide})
             .grownBy({kPadding, kPadding, kPadding, kPadding}));
  keepInCorner();
  update();
}

void Minimap::keepInCorner() {
  constexpr int kGap = 10;
  move(parentWidget()->width() - width() - kGap, parentWidget()->height() - height() - kGap);
}

QRectF Minimap::area() const {
  QRectF area({}, sizeOf(all_)
                      .scaled(width() - 2 * kPadding, height() - 2 * kPadding, Qt::KeepAspectRatio)
                      .expandedTo({1, 1}));
  area.moveCenter(QRectF(rect()).center());
  return area;
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
  constexpr double kSmallestBox = 5;

  const QRectF picture = area();
  const auto placeOf = [&](Point cell) {
    const Point way = cell - all_.topLeft();
    const auto along = [](Coord cells, Coord of, double from, double size, int limit) {
      return std::clamp(from + size * static_cast<double>(cells) / static_cast<double>(of), 3.0,
                        limit - 3.0);
    };
    return QPointF(along(way.x, all_.width(), picture.left(), picture.width(), width()),
                   along(way.y, all_.height(), picture.top(), picture.height(), height()));
  };
  const auto boxOf = [&](const Rect& cells) {
    const QRectF exact(placeOf(cells.topLeft()), placeOf({cells.right, cells.bottom}));
    QRectF box({}, exact.size().expandedTo({kSmallestBox, kSmallestBox}));
    box.moveCenter(exact.center());
    return box;
  };
  QPainter painter(this);
  painter.fillRect(rect(), theme_.board);
  painter.drawImage(boxOf(frame_.viewport.cells()), picture_);
  painter.setPen(theme_.faintText);
  painter.drawRect(rect().adjusted(0, 0, -1, -1));
  painter.setPen(QPen(theme_.ghost, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
  painter.drawRect(boxOf(navigator_.camera().viewport().cells()));
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
  dragging_ = event->buttons().testFlag(Qt::LeftButton);
  if (!dragging_) return;

  const QPointF way = event->position() - area().topLeft();
  const auto cellsFor = [](double share, Coord cells) {
    return static_cast<Coord>(std::clamp(share, 0.0, 1.0) * static_cast<double>(cells - 1));
  };
  navigator_.centreOn(all_.topLeft() + Point{cellsFor(way.x() / area().width(), all_.width()),
                                             cellsFor(way.y() / area().height(), all_.height())});
}

void Minimap::mouseReleaseEvent(QMouseEvent* /*event*/) {
  dragging_ = false;
}

}  // namespace lifescope::ui
