#include "app/widgets/actions.hpp"

#include "app/theme/icons.hpp"

namespace lifescope::ui {
namespace {

QMenu* withToolTips(QMenu* menu) {
  menu->setToolTipsVisible(true);
  return menu;
}

}  // namespace

Menus::Menus(QMenuBar& bar)
    : file(withToolTips(bar.addMenu("&File"))),
      edit(withToolTips(bar.addMenu("&Edit"))),
      selection(withToolTips(bar.addMenu("&Selection"))),
      run(withToolTips(bar.addMenu("&Run"))),
      view(withToolTips(bar.addMenu("&View"))),
      tools(withToolTips(bar.addMenu("&Tools"))),
      help(withToolTips(bar.addMenu("&Help"))) {}

QAction* addAction(QMenu* menu, const ActionText& text, const std::function<void()>& act) {
  QAction* action = menu->addAction(text.text);
  action->setToolTip(text.tip);
  if (!text.keys.isEmpty()) {
    action->setShortcuts(QKeySequence::listFromString(text.keys));
    action->setToolTip(text.tip + " (" + action->shortcut().toString(QKeySequence::NativeText) +
                       ")");
  }
  if (!text.icon.isEmpty()) action->setIcon(icon(text.icon));
  if (act) QObject::connect(action, &QAction::triggered, action, act);
  return action;
}

QMenu* addSubmenu(QMenu* menu, const QString& title) {
  return withToolTips(menu->addMenu(title));
}

QActionGroup* addChoices(QMenu* menu, const std::vector<ActionText>& texts, int checked,
                         const std::function<void(int)>& chosen) {
  auto* group = new QActionGroup(menu);
  for (const ActionText& text : texts) {
    const auto index = static_cast<int>(group->actions().size());
    QAction* action = group->addAction(addAction(menu, text, [chosen, index] { chosen(index); }));
    action->setCheckable(true);
    action->setChecked(index == checked);
  }
  return group;
}

}  // namespace lifescope::ui
