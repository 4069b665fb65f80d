#pragma once

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QTreeView>

#include "app/widgets/keys.hpp"

namespace lifescope::ui {

/// A tree whose rows Ctrl+C copies. It keeps that key, and Ctrl+A, from the board's actions.
class CopyingTree : public QTreeView {
 public:
  /// `copyRole` of a row's first column is the row as text.
  CopyingTree(const QString& name, int copyRole) : copyRole_(copyRole) {
    setAccessibleName(name);
    setSelectionMode(ExtendedSelection);
    setUniformRowHeights(true);
    setIndentation(12);
    keepKeys(*this, [](const QKeyEvent& key) {
      return key.matches(QKeySequence::Copy) || key.matches(QKeySequence::SelectAll);
    });
  }

  /// In the order in which they are shown. A closed row brings all that is under it.
  void copyRows() const { QGuiApplication::clipboard()->setText(textUnder({}, false)); }

 protected:
  void keyPressEvent(QKeyEvent* event) override {
    event->matches(QKeySequence::Copy) ? copyRows() : QTreeView::keyPressEvent(event);
  }

 private:
  QString textUnder(const QModelIndex& parent, bool all) const {
    QString text;
    for (int row = 0; row < model()->rowCount(parent); ++row) {
      const QModelIndex index = model()->index(row, 0, parent);
      const bool chosen = all || selectionModel()->isSelected(index);
      if (chosen) text += index.data(copyRole_).toString() + '\n';
      text += textUnder(index, all || (chosen && !isExpanded(index)));
    }
    return text;
  }

  int copyRole_;
};

}  // namespace lifescope::ui
