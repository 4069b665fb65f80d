#include "app/library/pattern_list.hpp"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>
#include <QToolTip>
#include <utility>

#include "app/board/board_painter.hpp"
#include "app/widgets/keys.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

constexpr int kMargin = 5;

bool opens(const QKeyEvent& key) {
  return isReturn(key) && !key.modifiers().testFlag(Qt::ShiftModifier);
}

void paintThumbnail(QPainter& painter, const QRect& box, const Preview* preview,
                    const Theme& theme) {
  constexpr double kLargestCell = 8;
  painter.fillRect(box, theme.board);
  painter.setPen(theme.line);
  painter.drawRect(box.adjusted(0, 0, -1, -1));
  if (preview == nullptr || preview->frame.bytes.empty()) return;
  const QImage cells = imageOf(preview->frame, preview->rule, theme);
  const double density = painter.device()->devicePixelRatio();
  const double room = (box.width() - 6) * density / std::max(cells.width(), cells.height());
  const double scale = room >= 1 ? std::floor(std::min(room, kLargestCell * density)) : room;
  QImage scaled = cells.scaled((cells.size() * scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                               scale < 1 ? Qt::SmoothTransformation : Qt::FastTransformation);
  scaled.setDevicePixelRatio(density);
  const QSize spare = (box.size() - scaled.size() / density) / 2;
  painter.drawImage(box.topLeft() + QPoint(spare.width(), spare.height()), scaled);
}

/// The text broken in two, with the second line cut short if need be.
QString inTwoLines(const QString& text, const QFont& font, int width) {
  QTextLayout layout(text, font);
  layout.beginLayout();
  QTextLine line = layout.createLine();
  line.setLineWidth(width);
  const int length = line.textLength();
  layout.endLayout();
  const QFontMetrics metrics(font);
  return metrics.elidedText(text.left(length).trimmed(), Qt::ElideRight, width) + "\n" +
         metrics.elidedText(text.mid(length), Qt::ElideRight, width);
}

class Delegate : public QStyledItemDelegate {
 public:
  Delegate(QObject* parent, const LibraryModel& model, Previews& previews)
      : QStyledItemDelegate(parent), model_(model), previews_(previews) {}

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
    return {1, option.fontMetrics.lineSpacing() * 3 + 6 + 2 * kMargin};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const LibraryEntry& entry = model_.entryAt(index);
    const Preview* preview = previews_.of(entry);
    const Theme theme = Theme::of(option.palette);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
      painter->fillRect(option.rect,
                        mixed(option.palette.base().color(), option.palette.highlight().color(),
                              selected ? 0.25 : 0.1));
    }
    const QRect inside = option.rect.adjusted(kMargin, kMargin, -kMargin, -kMargin);
    const int side = inside.height();
    paintThumbnail(*painter, QRect(inside.topLeft(), QSize(side, side)), preview, theme);

    const QRect words = inside.adjusted(side + 8, 1, 0, 0);
    QFont bold = option.font;
    bold.setBold(true);
    painter->setFont(bold);
    if (preview != nullptr && preview->failed) painter->setOpacity(0.5);
    painter->setPen(option.palette.text().color());
    painter->drawText(words,
                      QFontMetrics(bold).elidedText(entry.title, Qt::ElideMiddle, words.width()));
    painter->setFont(option.font);
    painter->setPen(theme.faintText);
    painter->drawText(words.adjusted(0, option.fontMetrics.lineSpacing() + 3, 0, 0),
                      inTwoLines(preview != nullptr ? preview->line : entry.description,
                                 option.font, words.width()));
    painter->restore();
  }

  bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                 const QModelIndex& index) override {
    if (!index.isValid()) return false;
    const LibraryEntry& entry = model_.entryAt(index);
    const Preview* preview = previews_.of(entry);
    QStringList lines{entry.title, entry.description};
    if (preview != nullptr && !entry.classic) lines << preview->line;
    QToolTip::showText(event->globalPos(), plainToolTip(lines.join('\n')), view);
    return true;
  }

 private:
  const LibraryModel& model_;
  Previews& previews_;
};

}  // namespace

PatternList::PatternList(LibraryModel& model, Previews& previews) {
  setAccessibleName("Patterns");
  setModel(&model);
  setItemDelegate(new Delegate(this, model, previews));
  setUniformItemSizes(true);
  setLayoutMode(Batched);
  setBatchSize(2000);
  setMouseTracking(true);
  keepKeys(*this, opens);
  setFrameShape(NoFrame);
  setVerticalScrollMode(ScrollPerPixel);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  connect(&previews, &Previews::arrived, viewport(), qOverload<>(&QWidget::update));
}

void PatternList::keyPressEvent(QKeyEvent* event) {
  if (opens(*event) && currentIndex().isValid()) {
    Q_EMIT chosen(currentIndex());
  } else {
    QListView::keyPressEvent(event);
  }
}

void PatternList::mousePressEvent(QMouseEvent* event) {
  if (dragging_) return;
  const QPoint position = event->position().toPoint();
  const bool onPattern = event->button() == Qt::LeftButton && indexAt(position).isValid();
  pressed_ = onPattern ? std::optional(position) : std::nullopt;
  QListView::mousePressEvent(event);
}

void PatternList::mouseMoveEvent(QMouseEvent* event) {
  if (!pressed_ || !currentIndex().isValid()) {
    QListView::mouseMoveEvent(event);
    return;
  }
  const int way = (event->position().toPoint() - *pressed_).manhattanLength();
  if (way >= QApplication::startDragDistance() && !std::exchange(dragging_, true)) {
    viewport()->setCursor(Qt::CrossCursor);
    Q_EMIT dragBegan(currentIndex());
  }
  if (dragging_) Q_EMIT dragMoved(event->globalPosition());
}

void PatternList::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  QListView::mouseReleaseEvent(event);
  const bool wasPressed = std::exchange(pressed_, std::nullopt).has_value();
  if (std::exchange(dragging_, false)) {
    viewport()->unsetCursor();
    Q_EMIT dragEnded(event->globalPosition(), event->modifiers());
  } else if (wasPressed && currentIndex().isValid()) {
    Q_EMIT chosen(currentIndex());
  }
}

void PatternList::paintEvent(QPaintEvent* event) {
  QListView::paintEvent(event);
  if (model()->rowCount() != 0) return;
  QPainter painter(viewport());
  painter.setPen(palette().placeholderText().color());
  painter.drawText(viewport()->rect().adjusted(12, 24, -12, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                   "No pattern matches. Try fewer words, or All patterns.");
}

}  // namespace lifescope::ui
