#pragma once

#include <QAction>
#include <QActionGroup>
#include <QComboBox>

#include "app/widgets/keys.hpp"

namespace lifescope::ui {

/// A list that stands for the group's actions. After a choice, `next` gets the focus.
inline QComboBox* listOf(QActionGroup* group, const QString& name, QWidget& next) {
  auto* list = new QComboBox;
  list->setAccessibleName(name);
  list->setToolTip(name);
  list->setFocusPolicy(Qt::TabFocus);
  keepPopupKeys(*list);
  for (const QAction* action : group->actions()) {
    list->addItem(action->iconText());
    list->setItemData(list->count() - 1, action->toolTip(), Qt::ToolTipRole);
  }
  QObject::connect(list, &QComboBox::activated, &next, [&next, group](int index) {
    group->actions().at(index)->trigger();
    next.setFocus();
  });
  QObject::connect(group, &QActionGroup::triggered, list, [list, group](QAction* action) {
    list->setCurrentIndex(static_cast<int>(group->actions().indexOf(action)));
  });
  return list;
}

}  // namespace lifescope::ui
