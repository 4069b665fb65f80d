#pragma once

#include <QMenu>
#include <QToolButton>

namespace lifescope::ui {

inline QToolButton* menuButton(const QString& text, const QString& name, const QString& tip,
                               QMenu* menu) {
  constexpr int kRoomForArrow = 12;
  auto* button = new QToolButton;
  button->setText(text);
  button->setAccessibleName(name);
  button->setToolTip(tip);
  button->setMenu(menu);
  button->setPopupMode(QToolButton::InstantPopup);
  button->setMinimumWidth(button->sizeHint().width() + kRoomForArrow);
  return button;
}

inline QToolButton* actionButton(QAction* action) {
  auto* button = new QToolButton;
  button->setDefaultAction(action);
  button->setAccessibleName(action->iconText());
  return button;
}

}  // namespace lifescope::ui
