#pragma once

#include <QAction>
#include <QActionGroup>
#include <QMenu>
#include <QMenuBar>
#include <functional>

namespace lifescope::ui {

/// The window's menus. Each group of commands adds its own actions to them.
struct Menus {
  explicit Menus(QMenuBar& bar);

  QMenu* file;
  QMenu* edit;
  QMenu* selection;
  QMenu* run;
  QMenu* view;
  QMenu* tools;
  QMenu* help;
};

struct ActionText {
  QString text;
  QString keys;  ///< Separated by "; ", the one to show first.
  QString tip;
  QString icon{};
};

QAction* addAction(QMenu* menu, const ActionText& text, const std::function<void()>& act = {});
QMenu* addSubmenu(QMenu* menu, const QString& title);
/// Actions of which one is checked. `chosen` is told its place among them.
QActionGroup* addChoices(QMenu* menu, const std::vector<ActionText>& texts, int checked,
                         const std::function<void(int)>& chosen);

}  // namespace lifescope::ui
