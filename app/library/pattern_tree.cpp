#include "app/library/pattern_tree.hpp"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <utility>

#include "app/library/pattern_delegate.hpp"
#include "app/widgets/keys.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

bool opens(const QKeyEvent& key) {
  return isReturn(key) && !key.modifiers().testFlag(Qt::ShiftModifier);
}

}  // namespace

PatternTree::PatternTree(LibraryModel& model, Previews& previews) : model_(model) {
  setAccessibleName(Tr::tr("Patterns"));
  setModel(&model);
  setItemDelegate(new PatternDelegate(this, model, previews));
  setHeaderHidden(true);
  setIndentation(12);
  setExpandsOnDoubleClick(false);  // one click does
  setMouseTracking(true);
  keepKeys(*this, opens);
  setFrameShape(NoFrame);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  connect(&previews, &Previews::arrived, viewport(), qOverload<>(&QWidget::update));
  connect(this, &QTreeView::expanded, this, [this](const QModelIndex& index) {
    open_.insert(index.data(LibraryModel::kKeyRole).toString());
  });
  connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& index) {
    open_.remove(index.data(LibraryModel::kKeyRole).toString());
  });
  connect(&model, &QAbstractItemModel::modelAboutToBeReset, this, &PatternTree::rememberPlace);
  connect(&model, &QAbstractItemModel::modelReset, this, &PatternTree::returnToPlace);
}

void PatternTree::rememberPlace() {
  currentKey_ = currentIndex().data(LibraryModel::kKeyRole).toString();
  scrolledTo_ = verticalScrollBar()->value();
}

void PatternTree::returnToPlace() {
  setRootIsDecorated(model_.entryAt(model_.index(0, 0, {})) == nullptr);
  reopenUnder({});
  executeDelayedItemsLayout();
  verticalScrollBar()->setValue(scrolledTo_);
}

void PatternTree::reopenUnder(const QModelIndex& parent) {
  for (int row = 0; row < model_.rowCount(parent); ++row) {
    const QModelIndex index = model_.index(row, 0, parent);
    const QString key = index.data(LibraryModel::kKeyRole).toString();
    if (key == currentKey_) setCurrentIndex(index);
    if (!open_.contains(key)) continue;
    expand(index);
    reopenUnder(index);
  }
}

void PatternTree::drawBranches(QPainter* painter, const QRect& rect,
                               const QModelIndex& index) const {
  painter->fillRect(rect, palette().base());  // the style would paint a selection of its own there
  QTreeView::drawBranches(painter, rect, index);
}

void PatternTree::keyPressEvent(QKeyEvent* event) {
  if (opens(*event) && currentIndex().isValid()) {
    currentEntry() != nullptr ? chosen() : setExpanded(currentIndex(), !isExpanded(currentIndex()));
  } else {
    QTreeView::keyPressEvent(event);
  }
}

void PatternTree::mousePressEvent(QMouseEvent* event) {
  if (dragging_) return;
  const QPoint position = event->position().toPoint();
  const QModelIndex index = event->button() == Qt::LeftButton ? indexAt(position) : QModelIndex();
  const bool onPattern = model_.entryAt(index) != nullptr;
  pressed_.reset();
  if (index.isValid() && !onPattern) {
    setCurrentIndex(index);
    return setExpanded(index, !isExpanded(index));
  }
  QTreeView::mousePressEvent(event);
  if (onPattern &&
      PatternDelegate::starIn(visualRect(index)).adjusted(-4, -4, 4, 4).contains(position)) {
    Q_EMIT starClicked();
  } else if (onPattern) {
    pressed_ = position;
  }
}

void PatternTree::mouseMoveEvent(QMouseEvent* event) {
  if (!pressed_ || currentEntry() == nullptr) {
    QTreeView::mouseMoveEvent(event);
    return;
  }
  const int way = (event->position().toPoint() - *pressed_).manhattanLength();
  if (way >= QApplication::startDragDistance() && !std::exchange(dragging_, true)) {
    viewport()->setCursor(Qt::CrossCursor);
    Q_EMIT dragBegan();
  }
  if (dragging_) Q_EMIT dragMoved(event->globalPosition());
}

void PatternTree::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  QTreeView::mouseReleaseEvent(event);
  const bool wasPressed = std::exchange(pressed_, std::nullopt).has_value();
  if (std::exchange(dragging_, false)) {
    viewport()->unsetCursor();
    Q_EMIT dragEnded(event->globalPosition(), event->modifiers());
  } else if (wasPressed && currentEntry() != nullptr) {
    Q_EMIT chosen();
  }
}

void PatternTree::paintEvent(QPaintEvent* event) {
  QTreeView::paintEvent(event);
  if (model()->rowCount() != 0) return;
  QPainter painter(viewport());
  painter.setPen(palette().placeholderText().color());
  painter.drawText(viewport()->rect().adjusted(12, 24, -12, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                   Tr::tr("No pattern matches. Try fewer words."));
}

}  // namespace lifescope::ui
