#include "shell/actions.hpp"

#include "style/icons.hpp"

namespace lifescope::ui {
namespace {

/// `keys` are separated by "; ", the one to show first.
QAction* add(QMenu* menu, const QString& text, const QString& keys, const QString& tip,
             const QString& iconName = {}) {
  QAction* action = menu->addAction(text);
  if (!keys.isEmpty()) action->setShortcuts(QKeySequence::listFromString(keys));
  action->setToolTip(
      keys.isEmpty() ? tip
                     : tip + " (" + action->shortcut().toString(QKeySequence::NativeText) + ")");
  if (!iconName.isEmpty()) action->setIcon(icon(iconName));
  return action;
}

QMenu* addMenu(QMenuBar& bar, const QString& title) {
  QMenu* menu = bar.addMenu(title);
  menu->setToolTipsVisible(true);
  return menu;
}

QActionGroup* groupOf(QMenu* menu, std::initializer_list<QAction*> choices) {
  auto* group = new QActionGroup(menu);
  for (QAction* choice : choices) group->addAction(choice)->setCheckable(true);
  group->actions().front()->setChecked(true);
  return group;
}

}  // namespace

Actions::Actions(QMenuBar& bar)
    : fileMenu(addMenu(bar, "&File")),
      editMenu(addMenu(bar, "&Edit")),
      runMenu(addMenu(bar, "&Run")),
      viewMenu(addMenu(bar, "&View")),
      helpMenu(addMenu(bar, "&Help")),
      about(add(helpMenu, "&About Lifescope", "", "The version and the licence")) {
  addFileActions();
  addEditActions();
  addRunActions();
  addViewActions();
}

void Actions::addFileActions() {
  newBoard = add(fileMenu, "&New Board", "Ctrl+N",
                 "Start an empty board with the same rule and grid", "new");
  soup =
      add(fileMenu, "New &Random Soup…", "Ctrl+Shift+N", "Start a board of random cells", "soup");
  open = add(fileMenu, "&Open…", "Ctrl+O", "Open a pattern file", "open");
  recent = fileMenu->addMenu("Open Recen&t");
  recent->setToolTipsVisible(true);
  openClipboard = add(fileMenu, "Open the Clip&board", "Ctrl+Shift+O",
                      "Open a pattern that was copied as text");
  merge = add(fileMenu, "&Merge…", "Ctrl+M",
              "Add another file's live cells to the board, at their own coordinates");
  fileMenu->addSeparator();
  save = add(fileMenu, "&Save", "Ctrl+S", "Save the board as it is now", "save");
  saveAs = add(fileMenu, "Save &As…", "Ctrl+Shift+S",
               "Save the board under another name or in another format");
  exportView = add(fileMenu, "Export the &View as PNG…", "Ctrl+P",
                   "Save a picture of the board as it is on screen");
  exportPattern = add(fileMenu, "Export the &Pattern as PNG…", "Ctrl+Shift+P",
                      "Save a picture of the whole pattern");
  fileMenu->addSeparator();
  close = add(fileMenu, "&Close", "Ctrl+W", "Close this window");
  quit = add(fileMenu, "&Quit", "Ctrl+Q", "Close every window");
}

void Actions::addEditActions() {
  pencil = add(editMenu, "&Draw", "F2", "Draw cells, or erase if the stroke starts on a live one",
               "pencil");
  pan =
      add(editMenu, "&Pan", "F5", "Drag the board; the middle and right buttons always do", "pan");
  groupOf(editMenu, {pencil, pan});
  editMenu->addSeparator();
  rule = add(editMenu, "&Rule", "Ctrl+L", "Type a rule, or pick one");
  grid = add(editMenu, "&Grid…", "Ctrl+Shift+L", "Choose the shape and size of the grid");
  notes =
      add(editMenu, "Pattern &Notes…", "I", "Read or edit the name, the author and the comments");
}

void Actions::addRunActions() {
  run = add(runMenu, "&Run", "Return; Enter", "Run or stop", "run");
  cancel = add(runMenu, "Stop or &Cancel", "Esc",
               "Stop the run or, if there is none, cancel any work in progress");
  step = add(runMenu, "Next &Generation", "Space", "Advance one generation", "step");
  stride = add(runMenu, "Next S&tep", "Tab", "Advance by as much as one frame does at this speed");
  reset = add(runMenu, "R&eset", "Ctrl+R", "Go back to the board as it was before it ran", "reset");
  runMenu->addSeparator();
  faster = add(runMenu, "&Faster", "+; =", "Run faster");
  slower = add(runMenu, "S&lower", "-", "Run slower");
  runMenu->addSeparator();
  engine = add(runMenu, "E&ngine", "Ctrl+E", "Choose what steps the board");
  memory = add(runMenu, "Memory &Budget…", "", "Set how much memory an engine may take");
}

void Actions::addViewActions() {
  zoomIn = add(viewMenu, "Zoom &In", "]; Ctrl++; Ctrl+=", "Zoom in about the pointer");
  zoomOut = add(viewMenu, "Zoom &Out", "[; Ctrl+-", "Zoom out about the pointer");
  fit = add(viewMenu, "&Fit", "F", "Show the whole pattern", "fit");
  keepFitting = add(viewMenu, "&Keep Fitting", "T", "Keep the whole pattern in view while it runs");
  keepFitting->setCheckable(true);
  origin = add(viewMenu, "Go to the Ori&gin", "M", "Centre the view on cell (0, 0)");
  viewMenu->addSeparator();
  QMenu* menu = viewMenu->addMenu("&Appearance");
  appearance = groupOf(menu, {add(menu, "As the &Desktop", "", "Light or dark, as the desktop is"),
                              add(menu, "&Light", "", "Dark cells on white"),
                              add(menu, "Dar&k", "", "Bright cells on black")});
  resetLayout = add(viewMenu, "&Reset Layout", "", "Put the panels back where they were at first");
}

void Actions::showRunning(bool running) const {
  const QString text = running ? "&Stop" : "&Run";
  if (run->text() == text) return;
  run->setText(text);
  run->setIcon(icon(running ? "stop" : "run"));
}

}  // namespace lifescope::ui
