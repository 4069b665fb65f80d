#pragma once

#include <QLabel>
#include <QToolBar>
#include <QToolButton>

namespace lifescope::ui {

/// A tool bar that gives up its buttons' labels, and then its captions, before any control.
class ControlBar : public QToolBar {
 public:
  explicit ControlBar(const QString& name);

  /// It keeps room for an `other` text that it changes to.
  void addLabelled(QAction* action, const QString& other = {});
  QLabel* addCaption(const QString& text);
  void addCaptioned(const QString& text, QWidget* control);

 protected:
  bool event(QEvent* event) override;

 private:
  void fit();

  QList<std::pair<QToolButton*, int>> labelled_;  // with the room that each keeps
  QList<QAction*> captions_;
  std::ptrdiff_t controls_ = 0;  // those on show when it was last fitted
};

}  // namespace lifescope::ui
