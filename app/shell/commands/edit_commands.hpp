#pragma once

#include <QObject>

#include "app/shell/board_tabs.hpp"
#include "app/widgets/actions.hpp"

namespace lifescope::ui {

/// Undo, the clipboard, and what can be done to a selection or a floating paste.
class EditCommands : public QObject {
 public:
  EditCommands(QWidget& window, BoardTabs& tabs, const Menus& menus);

  /// For toolbars.
  const QList<QAction*>& turnActions() const { return turns_; }
  const QList<QAction*>& selectionActions() const { return onToolBar_; }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void addClipboardActions(QMenu* menu);
  void addSelectionActions(QMenu* menu);
  void addTurn(QMenu* menu, const ActionText& text, Orientation orientation);
  /// An action that is enabled while something is selected.
  QAction* addOperation(QMenu* menu, const ActionText& text, Sheet (*operation)(const Sheet&));
  void cut();
  void askForFill();
  void refresh();

  QWidget& window_;
  BoardTabs& tabs_;
  Clipboard clipboard_;
  editing::Fill fill_;
  QAction* undo_;
  QAction* redo_;
  QList<QAction*> turns_;
  QList<QAction*> needingSelection_;
  QList<QAction*> onToolBar_;
};

}  // namespace lifescope::ui
