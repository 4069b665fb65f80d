#include "app/shell/commands/edit_commands.hpp"

#include <QEvent>

#include "app/shell/dialogs/fill_dialog.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

Gesture gestureOf(const ActionText& text) {
  return {QString(text.text).remove('&').toStdString()};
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
      undo_(addAction(menus.edit, {"&Undo", "Ctrl+Z; Z", "Take back the last edit or run", "undo"},
                      [this] {
                        tabs_.view().finishDrag();
                        tabs_.document().undo();
                      })),
      redo_(addAction(
          menus.edit,
          {"&Redo", "Ctrl+Shift+Z; Shift+Z; Ctrl+Y", "Do again what was undone", "redo"}, [this] {
            tabs_.view().finishDrag();
            tabs_.document().redo();
          })) {
  undo_->setIconText("Undo");
  redo_->setIconText("Redo");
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
      menu, {"Cu&t", "Ctrl+X", "Copy the selection as RLE text, and clear it"}, [this] { cut(); });
  addAction(menu,
            {"&Copy", "Ctrl+C", "Copy the selection, or with none the whole pattern, as RLE text"},
            [this] { clipboard_.copy(tabs_.document()); });
  addAction(
      menu, {"&Paste", "Ctrl+V; V", "Float the clipboard's pattern under the pointer"}, [this] {
        BoardPage& page = tabs_.current();
        clipboard_.read(page.document(), [&page](const Cutting& cutting) { page.paste(cutting); });
      });
}

void EditCommands::addSelectionActions(QMenu* menu) {
  addAction(menu, {"Select &All", "A; Ctrl+A", "Select the whole pattern"},
            [this] { tabs_.document().selectAll(); });
  needingSelection_ << addAction(menu, {"&Deselect", "K; Ctrl+K", "Select nothing"},
                                 [this] { tabs_.document().select({}); });
  QAction* shrink =
      addAction(menu, {"&Shrink", "S", "Shrink the selection to its live cells", "shrink"}, [this] {
        tabs_.document().change({.label = "Shrink", .isWork = false}, quick(editing::shrunk));
      });
  menu->addSeparator();
  addTurn(menu,
          {"Rotate &Clockwise", ">", "Rotate the paste or the selection clockwise", "clockwise"},
          kClockwise);
  addTurn(menu,
          {"Rotate A&nticlockwise", "<", "Rotate the paste or the selection anticlockwise",
           "anticlockwise"},
          kAnticlockwise);
  addTurn(menu,
          {"Flip &Left-Right", "X", "Flip the paste or the selection left to right", "flip-x"},
          kLeftRight);
  addTurn(menu,
          {"Flip &Top-Bottom", "Y", "Flip the paste or the selection top to bottom", "flip-y"},
          kTopBottom);
  const ActionText advance{"Ad&vance", "Ctrl+Space",
                           "Step only the paste or the selection, by one generation", "step"};
  turns_ << addAction(menu, advance, [this, gesture = gestureOf(advance)] {
    FloatingPaste* paste = tabs_.view().paste();
    paste != nullptr ? paste->step() : void(tabs_.document().change(gesture, editing::advanced));
  });
  menu->addSeparator();
  QAction* invert = addOperation(
      menu, {"&Invert", "Ctrl+I", "Swap live and dead cells in the selection", "invert"},
      editing::inverted);
  addOperation(menu, {"Cl&ear Inside", "Del; Backspace", "Kill the selected cells"},
               editing::clearedInside);
  addOperation(menu, {"Clear &Outside", "Shift+Del", "Kill all but the selected cells"},
               editing::clearedOutside);
  QAction* fill =
      addAction(menu, {"&Random Fill…", "Ctrl+5", "Fill the selection with random cells", "soup"},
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
  document.change({"Cut"}, quick(editing::clearedInside));
  document.runner().setHeld(false);
}

void EditCommands::askForFill() {
  Document& document = tabs_.document();
  ui::askForFill(window_, document, fill_, document.selection().bounds(),
                 [this, &document](const editing::Fill& fill) {
                   fill_ = fill;
                   document.change({"Random Fill"},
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
  undo_->setText(("&Undo " + qt(status.undoLabel)).trimmed());
  redo_->setText(("&Redo " + qt(status.redoLabel)).trimmed());
  const bool selected = !document.selection().empty();
  for (QAction* action : std::as_const(needingSelection_)) action->setEnabled(selected);
  for (QAction* action : std::as_const(turns_))
    action->setEnabled(selected || tabs_.view().paste() != nullptr);
}

}  // namespace lifescope::ui
