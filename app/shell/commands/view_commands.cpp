#include "app/shell/commands/view_commands.hpp"

#include "app/settings/settings.hpp"

namespace lifescope::ui {

ViewCommands::ViewCommands(BoardTabs& tabs, QMenu* menu)
    : tabs_(tabs), theme_(Settings().boardTheme()) {
  addCameraActions(menu);
  menu->addSeparator();
  addAction(menu, {"&Next Board", "Ctrl+Tab; Ctrl+PgDown", "Go to the tab on the right"},
            [this] { tabs_.cycle(1); });
  addAction(menu, {"&Previous Board", "Ctrl+Shift+Tab; Ctrl+PgUp", "Go to the tab on the left"},
            [this] { tabs_.cycle(-1); });
  menu->addSeparator();
  addColourActions(menu);
}

void ViewCommands::addCameraActions(QMenu* menu) {
  addAction(menu, {"Zoom &In", "]; Ctrl++; Ctrl+=", "Zoom in about the pointer"},
            [this] { tabs_.view().zoom(1); });
  addAction(menu, {"Zoom &Out", "[; Ctrl+-", "Zoom out about the pointer"},
            [this] { tabs_.view().zoom(-1); });
  fit_ = addAction(menu, {"&Fit", "F", "Show the whole pattern", "fit"},
                   [this] { tabs_.view().fit(); });
  addAction(menu, {"Fit the &Selection", "Shift+F", "Show what is selected"}, [this] {
    const Pattern& selection = tabs_.document().selection();
    selection.empty() ? tabs_.view().fit() : tabs_.view().navigator().showArea(selection.bounds());
  });
  QAction* keep = addAction(
      menu, {"&Keep Fitting", "T", "Keep the whole pattern in view while it runs"}, [this] {
        Navigator& navigator = tabs_.view().navigator();
        navigator.setKeepFitting(!navigator.keepsFitting());
        if (navigator.keepsFitting()) tabs_.view().fit();
      });
  keep->setCheckable(true);
  connect(&tabs_, &BoardTabs::changed, keep,
          [this, keep] { keep->setChecked(tabs_.view().navigator().keepsFitting()); });
  addAction(menu, {"Go to the Ori&gin", "M", "Centre the view on cell (0, 0)"},
            [this] { tabs_.view().navigator().centreOn({}); });
}

void ViewCommands::addColourActions(QMenu* menu) {
  addChoices(addSubmenu(menu, "&Appearance"),
             {{"As the &Desktop", "", "Light or dark, as the desktop is"},
              {"&Light", "", "A light window"},
              {"Dar&k", "", "A dark window"}},
             static_cast<int>(Settings().appearance()), [](int index) {
               Settings().setAppearance(static_cast<Appearance>(index));
               applyAppearance(static_cast<Appearance>(index));
             });
  QMenu* themes = addSubmenu(menu, "Board &Theme");
  QActionGroup* group =
      addChoices(themes,
                 {{"As the &Window", "", "Blue cells, on white or black as the window is"},
                  {"&Paper", "", "Black cells on cream"},
                  {"P&hosphor", "", "Green cells on black"},
                  {"&Blueprint", "", "White cells on blue"},
                  {"&Trails", "", "Cells that have changed leave a glow that fades"}},
                 static_cast<int>(theme_), [this](int index) {
                   theme_ = static_cast<BoardTheme>(index);
                   Settings().setBoardTheme(theme_);
                   tabs_.view().setTheme(theme_);
                 });
  themes->addSeparator();
  addAction(themes, {"&Next Board Theme", "C", "Take the board's colours in turn"}, [this, group] {
    group->actions().at((static_cast<int>(theme_) + 1) % group->actions().size())->trigger();
  });
  connect(&tabs_, &BoardTabs::currentChanged, this, [this] { tabs_.view().setTheme(theme_); });
  tabs_.view().setTheme(theme_);
}

}  // namespace lifescope::ui
