#pragma once

#include <QAction>
#include <QActionGroup>
#include <QMenu>
#include <QMenuBar>

namespace lifescope::ui {

/// The window's menus, and in them every action with its key, icon and tooltip. What the actions
/// do is up to the window.
struct Actions {
  explicit Actions(QMenuBar& bar);

  /// Shows the run action as "Stop" or as "Run".
  void showRunning(bool running) const;

  QMenu* fileMenu;
  QMenu* editMenu;
  QMenu* runMenu;
  QMenu* viewMenu;
  QMenu* helpMenu;

  QAction* newBoard = nullptr;
  QAction* soup = nullptr;
  QAction* open = nullptr;
  QAction* openClipboard = nullptr;
  QMenu* recent = nullptr;
  QAction* merge = nullptr;
  QAction* save = nullptr;
  QAction* saveAs = nullptr;
  QAction* exportView = nullptr;
  QAction* exportPattern = nullptr;
  QAction* close = nullptr;
  QAction* quit = nullptr;

  QAction* pencil = nullptr;
  QAction* pan = nullptr;
  QAction* rule = nullptr;
  QAction* grid = nullptr;
  QAction* notes = nullptr;

  QAction* run = nullptr;
  QAction* cancel = nullptr;
  QAction* step = nullptr;
  QAction* stride = nullptr;
  QAction* reset = nullptr;
  QAction* faster = nullptr;
  QAction* slower = nullptr;
  QAction* engine = nullptr;
  QAction* memory = nullptr;

  QAction* zoomIn = nullptr;
  QAction* zoomOut = nullptr;
  QAction* fit = nullptr;
  QAction* keepFitting = nullptr;
  QAction* origin = nullptr;
  QActionGroup* appearance = nullptr;  ///< In the order of Appearance.
  QAction* resetLayout = nullptr;

  QAction* about;

 private:
  void addFileActions();
  void addEditActions();
  void addRunActions();
  void addViewActions();
};

}  // namespace lifescope::ui
