#include "app/library/pattern_delegate.hpp"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "app/board/frame_image.hpp"
#include "app/theme/icons.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

constexpr int kMargin = 3;
constexpr int kIconSide = 16;

void paintThumbnail(QPainter& painter, const QRect& box, const Preview* preview,
                    const Theme& theme) {
  constexpr double kLargestCell = 6;
  painter.fillRect(box, theme.board);
  if (preview != nullptr && !preview->frame.bytes.empty()) {
    const double density = painter.device()->devicePixelRatio();
    QImage cells = enlarged(imageOf(preview->frame, preview->rule, theme),
                            qRound((box.width() - 4) * density), qRound(kLargestCell * density));
    cells.setDevicePixelRatio(density);
    const QSize spare = (box.size() - cells.size() / density) / 2;
    painter.drawImage(box.topLeft() + QPoint(spare.width(), spare.height()), cells);
  }
  painter.setPen(theme.line);
  painter.drawRect(box.adjusted(0, 0, -1, -1));
}

void paintFolder(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
  const QRect inside = option.rect.adjusted(kMargin, 0, -2 * kMargin, 0);
  const QString count = qt(formatSigned(index.data(LibraryModel::kCountRole).toInt()));
  index.data(Qt::DecorationRole)
      .value<QIcon>()
      .paint(&painter,
             {inside.left(), inside.center().y() - kIconSide / 2 + 1, kIconSide, kIconSide});
  const QRect title =
      inside.adjusted(kIconSide + 6, 0, -option.fontMetrics.horizontalAdvance(count) - 6, 0);
  painter.setPen(option.palette.text().color());
  painter.drawText(
      title, Qt::AlignVCenter,
      option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, title.width()));
  painter.setPen(option.palette.placeholderText().color());
  painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, count);
}

}  // namespace

QRect PatternDelegate::starIn(const QRect& row) {
  return {row.right() - kIconSide - 2 * kMargin, row.center().y() - kIconSide, kIconSide,
          kIconSide};
}

QSize PatternDelegate::sizeHint(const QStyleOptionViewItem& option,
                                const QModelIndex& index) const {
  const int line = option.fontMetrics.lineSpacing();
  return {1, (model_.entryAt(index) != nullptr ? std::max(kThumbnailSide, 2 * line) : line) +
                 2 * kMargin};
}

void PatternDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
  const bool selected = option.state.testFlag(QStyle::State_Selected);
  painter->save();
  if (selected || option.state.testFlag(QStyle::State_MouseOver))
    painter->fillRect(option.rect,
                      mixed(option.palette.base().color(), option.palette.highlight().color(),
                            selected ? 0.25 : 0.1));
  model_.entryAt(index) != nullptr ? paintPattern(*painter, option, index)
                                   : paintFolder(*painter, option, index);
  painter->restore();
}

void PatternDelegate::paintPattern(QPainter& painter, const QStyleOptionViewItem& option,
                                   const QModelIndex& index) const {
  const LibraryEntry& entry = *model_.entryAt(index);
  const Preview* preview = previews_.of(entry);
  const Theme theme = Theme::of(option.palette);
  const QRect inside = option.rect.adjusted(kMargin, kMargin, -kMargin, -kMargin);
  paintThumbnail(painter, QRect(inside.topLeft(), QSize(kThumbnailSide, kThumbnailSide)), preview,
                 theme);
  const bool favourite = index.data(LibraryModel::kFavouriteRole).toBool();
  if (favourite || option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
    icon(favourite ? "starred" : "star").paint(&painter, starIn(option.rect));
  const QRect words = inside.adjusted(kThumbnailSide + 8, 0, 0, 0);
  const int half = words.height() / 2;
  QFont bold = option.font;
  bold.setBold(true);
  painter.setFont(bold);
  if (preview != nullptr && preview->failed) painter.setOpacity(0.5);
  painter.setPen(option.palette.text().color());
  painter.drawText(words.adjusted(0, 0, 0, -half), Qt::AlignBottom,
                   QFontMetrics(bold).elidedText(entry.title, Qt::ElideMiddle,
                                                 words.width() - kIconSide - 2 * kMargin));
  painter.setFont(option.font);
  painter.setPen(theme.faintText);
  painter.drawText(
      words.adjusted(0, half + 1, 0, 0),
      option.fontMetrics.elidedText(preview != nullptr ? preview->line : entry.description,
                                    Qt::ElideRight, words.width()));
}

bool PatternDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view,
                                const QStyleOptionViewItem& /*option*/, const QModelIndex& index) {
  const LibraryEntry* entry = model_.entryAt(index);
  if (entry == nullptr) return false;
  const Preview* preview = previews_.of(*entry);
  QStringList lines{entry->title, entry->description};
  if (preview != nullptr && !entry->classic) lines << preview->line;
  QToolTip::showText(event->globalPos(), plainToolTip(lines.join('\n')), view);
  return true;
}

}  // namespace lifescope::ui
