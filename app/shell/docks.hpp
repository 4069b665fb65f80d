#pragma once

#include <QDockWidget>
#include <QMainWindow>

namespace lifescope::ui {

/// The frames that hold the panels: their actions, title bars and sizes, and the focus.
class Docks : public QObject {
 public:
  Docks(QMainWindow& window, QMenu* menu);

  /// Docks in the same area are tabs, in the order of the calls, with the first in front.
  QDockWidget* add(const QString& title, QWidget* panel, Qt::DockWidgetArea area, const char* key);
  /// For a panel that needs more height than a small chart, and gives it back.
  void growWhileShown(QDockWidget* dock);

  /// Call it when the window has all its parts. They go where a saved state, if any, has them.
  void start(const QByteArray& saved);

  static void bringForward(QDockWidget& dock);

 private:
  void showTitles();
  void showFocusedPanel();
  void restore(const QByteArray& state);
  void sizeAsAtFirst();

  QMainWindow& window_;
  QMenu* menu_;
  QAction* arranging_;
  QMap<QString, QAction*> actionsByKey_;
  QMap<Qt::DockWidgetArea, QDockWidget*> firstIn_;
  int heightBeforeGrowing_ = 0;
  QList<QDockWidget*> tallDocks_;
};

}  // namespace lifescope::ui
