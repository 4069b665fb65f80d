#include "app/shell/commands/edit_commands.hpp"

#include <QEvent>

#include "app/shell/dialogs/fill_dialog.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

Gesture gestureOf(const ActionText& text) {
  return {QString(text.text).remove('&').toStdString()};
}

/// The session names some entries of the history itself, in English.
QString entryName(const std::string& label) {
  if (label == "Run") return Tr::tr("Run");
  if (label == "Reset") return Tr::tr("Reset");
  if (label == "Move in Time") return Tr::tr("Move in Time");
  if (label == "Rule Change") return Tr::tr("Rule Change");
  if (label == "Grid Change") return Tr::tr("Grid Change");
  if (label == "Early Edits") return Tr::tr("Early Edits");
  return qt(label);
}

Operation quick(std::function<Sheet(const Sheet&)> operation) {
  return [operation = std::move(operation)](const Sheet& sheet, const Progress& /*progress*/) {
    return operation(sheet);
  };
}

}  // namespace

EditCommands::EditCommands(QWidget& window, BoardTabs& tabs, const Menus& menus)
    : window_(window),
      tabs_(tabs),
      undo_(addAction(
          menus.edit,
          {"undo", Tr::tr("&Undo"), "Ctrl+Z; Z", Tr::tr("Take back the last edit or run"), "undo"},
          [this] {
            tabs_.view().finishDrag();
            tabs_.document().undo();
          })),
      redo_(addAction(menus.edit,
                      {"redo", Tr::tr("&Redo"), "Ctrl+Shift+Z; Shift+Z; Ctrl+Y",
                       Tr::tr("Do again what was undone"), "redo"},
                      [this] {
                        tabs_.view().finishDrag();
                        tabs_.document().redo();
                      })) {
  undo_->setIconText(Tr::tr("Undo"));
  redo_->setIconText(Tr::tr("Redo"));
  menus.edit->addSeparator();
  addClipboardActions(menus.edit);
  addSelectionActions(menus.selection);
  // On a large selection, a held key would queue more than can be done.
  for (QAction* action : turns_ + needingSelection_) action->setAutoRepeat(false);
  window.installEventFilter(this);
  connect(&tabs, &BoardTabs::changed, this, &EditCommands::refresh);
  refresh();
}

void EditCommands::addClipboardActions(QMenu* menu) {
  needingSelection_ << addAction(
      menu,
      {"cut", Tr::tr("Cu&t"), "Ctrl+X", Tr::tr("Copy the selection as RLE text, and clear it")},
      [this] { cut(); });
  addAction(menu,
            {"copy", Tr::tr("&Copy"), "Ctrl+C",
             Tr::tr("Copy the selection, or with none the whole pattern, as RLE text")},
            [this] { clipboard_.copy(tabs_.document()); });
  addAction(menu,
            {"paste", Tr::tr("&Paste"), "Ctrl+V; V",
             Tr::tr("Float the clipboard's pattern under the pointer")},
            [this] {
              BoardPage& page = tabs_.current();
              clipboard_.read(page.document(),
                              [&page](const Cutting& cutting) { page.paste(cutting); });
            });
}

void EditCommands::addSelectionActions(QMenu* menu) {
  addAction(menu,
            {"select-all", Tr::tr("Select &All"), "A; Ctrl+A", Tr::tr("Select the whole pattern")},
            [this] { tabs_.document().selectAll(); });
  needingSelection_ << addAction(
      menu, {"deselect", Tr::tr("&Deselect"), "K; Ctrl+K", Tr::tr("Select nothing")},
      [this] { tabs_.document().select({}); });
  QAction* shrink = addAction(menu,
                              {"shrink", Tr::tr("&Shrink"), "S",
                               Tr::tr("Shrink the selection to its live cells"), "shrink"},
                              [this] {
                                tabs_.document().change(
                                    {.label = Tr::tr("Shrink").toStdString(), .isWork = false},
                                    quick(editing::shrunk));
                              });
  menu->addSeparator();
  addTurn(menu,
          {"rotate-clockwise", Tr::tr("Rotate &Clockwise"), ">",
           Tr::tr("Rotate the paste or the selection clockwise"), "clockwise"},
          kClockwise);
  addTurn(menu,
          {"rotate-anticlockwise", Tr::tr("Rotate A&nticlockwise"), "<",
           Tr::tr("Rotate the paste or the selection anticlockwise"), "anticlockwise"},
          kAnticlockwise);
  addTurn(menu,
          {"flip-left-right", Tr::tr("Flip &Left-Right"), "X",
           Tr::tr("Flip the paste or the selection left to right"), "flip-x"},
          kLeftRight);
  addTurn(menu,
          {"flip-top-bottom", Tr::tr("Flip &Top-Bottom"), "Y",
           Tr::tr("Flip the paste or the selection top to bottom"), "flip-y"},
          kTopBottom);
  const ActionText advance{"advance", Tr::tr("Ad&vance"), "Ctrl+Space",
                           Tr::tr("Step only the paste or the selection, by one generation"),
                           "step"};
  turns_ << addAction(menu, advance, [this, gesture = gestureOf(advance)] {
    FloatingPaste* paste = tabs_.view().paste();
    paste != nullptr ? paste->step() : void(tabs_.document().change(gesture, editing::advanced));
  });
  menu->addSeparator();
  QAction* invert = addOperation(menu,
                                 {"invert", Tr::tr("&Invert"), "Ctrl+I",
                                  Tr::tr("Swap live and dead cells in the selection"), "invert"},
                                 editing::inverted);
  addOperation(menu,
               {"clear-inside", Tr::tr("Cl&ear Inside"), "Del; Backspace",
                Tr::tr("Kill the selected cells")},
               editing::clearedInside);
  addOperation(menu,
               {"clear-outside", Tr::tr("Clear &Outside"), "Shift+Del",
                Tr::tr("Kill all but the selected cells")},
               editing::clearedOutside);
  QAction* fill = addAction(menu,
                            {"random-fill", Tr::tr("&Random Fill…"), "Ctrl+5",
                             Tr::tr("Fill the selection with random cells"), "soup"},
                            [this] { askForFill(); });
  needingSelection_ << shrink << fill;
  onToolBar_ = {shrink, invert, fill};
}

void EditCommands::addTurn(QMenu* menu, const ActionText& text, Orientation orientation) {
  turns_ << addAction(menu, text, [this, orientation, gesture = gestureOf(text)] {
    if (FloatingPaste* paste = tabs_.view().paste()) {
      paste->turn(orientation);
      return;
    }
    tabs_.view().finishDrag();
    tabs_.document().change(gesture, quick([orientation](const Sheet& sheet) {
                              return editing::turned(sheet, orientation);
                            }));
  });
}

QAction* EditCommands::addOperation(QMenu* menu, const ActionText& text,
                                    Sheet (*operation)(const Sheet&)) {
  needingSelection_ << addAction(menu, text, [this, operation, gesture = gestureOf(text)] {
    tabs_.view().finishDrag();
    tabs_.document().change(gesture, quick(operation));
  });
  return needingSelection_.back();
}

void EditCommands::cut() {
  tabs_.view().finishDrag();
  Document& document = tabs_.document();
  document.runner().setHeld(true);  // what is cleared must be what was copied
  clipboard_.copy(document);
  document.change({Tr::tr("Cut").toStdString()}, quick(editing::clearedInside));
  document.runner().setHeld(false);
}

void EditCommands::askForFill() {
  Document& document = tabs_.document();
  ui::askForFill(window_, document, fill_, document.selection().bounds(),
                 [this, &document](const editing::Fill& fill) {
                   fill_ = fill;
                   document.change({Tr::tr("Random Fill").toStdString()},
                                   [fill](const Sheet& sheet, const Progress& progress) {
                                     return editing::filledAtRandom(sheet, fill, progress);
                                   });
                   ++fill_.seed;  // so that Ctrl+5 and Return give another soup
                 });
}

bool EditCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
  // Keys can come faster than statuses. The session passes over a command that it has no use for.
  if (event->type() == QEvent::ShortcutOverride && tabs_.document().isBehind()) {
    for (QAction* action : QList{undo_, redo_} + needingSelection_ + turns_)
      action->setEnabled(true);
  }
  return false;
}

void EditCommands::refresh() {
  const Document& document = tabs_.document();
  const BoardStatus& status = document.status();
  undo_->setEnabled(!status.undoLabel.empty());
  redo_->setEnabled(!status.redoLabel.empty());
  undo_->setText(status.undoLabel.empty() ? Tr::tr("&Undo")
                                          : Tr::tr("&Undo %1").arg(entryName(status.undoLabel)));
  redo_->setText(status.redoLabel.empty() ? Tr::tr("&Redo")
                                          : Tr::tr("&Redo %1").arg(entryName(status.redoLabel)));
  const bool selected = !document.selection().empty();
  for (QAction* action : std::as_const(needingSelection_)) action->setEnabled(selected);
  for (QAction* action : std::as_const(turns_))
    action->setEnabled(selected || tabs_.view().paste() != nullptr);
}

}  // namespace lifescope::ui
