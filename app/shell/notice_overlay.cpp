#include "app/shell/notice_overlay.hpp"

#include <QEvent>
#include <QVBoxLayout>

namespace lifescope::ui {

NoticeOverlay::NoticeOverlay(QWidget& area, BoardTabs& tabs) : QWidget(&area), tabs_(tabs) {
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->setSizeConstraint(QLayout::SetNoConstraint);
  layout->addWidget(&tabs.notices());
  tabs.notices().show();
  connect(&tabs, &BoardTabs::currentChanged, this, &NoticeOverlay::takeCurrent);
  connect(&tabs, &BoardTabs::changed, this, &NoticeOverlay::place);
  takeCurrent();
}

void NoticeOverlay::takeCurrent() {
  if (current_) current_->hide();
  current_ = &tabs_.current().notices();
  layout()->addWidget(current_);
  current_->show();
}

void NoticeOverlay::place() {
  constexpr int kGap = 8;
  constexpr int kWidest = 900;
  const QWidget& view = tabs_.view();
  const QRect all = parentWidget()->rect();
  const bool onBoard = view.isVisibleTo(parentWidget()) && 2 * view.width() >= all.width();
  const QRect area = onBoard ? QRect(view.mapTo(parentWidget(), QPoint()), view.size()) : all;
  const int wide = std::min(kWidest, area.width() - 2 * kGap);
  const int high = std::max(0, layout()->totalHeightForWidth(wide));
  setGeometry(area.center().x() - wide / 2,
              onBoard ? area.top() + kGap : area.bottom() - kGap - high, wide, high);
}

bool NoticeOverlay::event(QEvent* event) {
  if (event->type() == QEvent::LayoutRequest) {
    place();
    raise();
  }
  return QWidget::event(event);
}

}  // namespace lifescope::ui
