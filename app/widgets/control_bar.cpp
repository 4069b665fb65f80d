#include "app/widgets/control_bar.hpp"

#include <QEvent>
#include <QLayout>

#include "app/widgets/text.hpp"

namespace lifescope::ui {

ControlBar::ControlBar(const QString& name) : QToolBar(name) {
  setMovable(false);
  setIconSize({20, 20});
  toggleViewAction()->setVisible(false);
}

void ControlBar::addLabelled(QAction* action, const QString& other) {
  addAction(action);
  const int longer =
      fontMetrics().horizontalAdvance(other) - fontMetrics().horizontalAdvance(action->iconText());
  labelled_.emplace_back(qobject_cast<QToolButton*>(widgetForAction(action)), std::max(0, longer));
}

QLabel* ControlBar::addCaption(const QString& text) {
  QLabel* label = caption(text);
  captions_ << addWidget(label);
  return label;
}

void ControlBar::addCaptioned(const QString& text, QWidget* control) {
  addCaption(text);
  addWidget(control);
}

bool ControlBar::event(QEvent* event) {
  if (event->type() != QEvent::Resize && event->type() != QEvent::LayoutRequest)
    return QToolBar::event(event);
  const bool outgrown = event->type() == QEvent::LayoutRequest && sizeHint().width() > width() &&
                        std::ranges::any_of(captions_, &QAction::isVisible);
  const auto controls = std::ranges::count_if(
      actions(), [&](QAction* each) { return each->isVisible() && !captions_.contains(each); });
  const bool changed =
      event->type() == QEvent::LayoutRequest && std::exchange(controls_, controls) != controls;
  if (event->type() == QEvent::Resize || outgrown || changed) fit();
  return QToolBar::event(event);
}

void ControlBar::fit() {
  for (const auto& [labels, captions] : {std::pair(true, true), {false, true}, {false, false}}) {
    for (const auto& [button, room] : std::as_const(labelled_)) {
      const auto style = labels ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly;
      if (button->toolButtonStyle() == style) continue;
      button->setToolButtonStyle(style);
      button->setMinimumWidth(labels ? button->sizeHint().width() + room : 0);
    }
    for (QAction* each : std::as_const(captions_)) each->setVisible(captions);
    layout()->invalidate();
    if (sizeHint().width() <= width()) break;
  }
}

}  // namespace lifescope::ui
