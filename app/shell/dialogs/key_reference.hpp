#pragma once

#include <QDialog>
#include <QMenuBar>
#include <QTreeWidget>

namespace lifescope::ui {

/// Every key, read from the menus so that none is missed, and what the mouse does. It deletes
/// itself when it closes.
class KeyReference : public QDialog {
 public:
  KeyReference(QWidget* parent, const QMenuBar& menus);

 private:
  QTreeWidgetItem* addGroup(const QString& title);
  void filter(const QString& search);

  QTreeWidget* tree_ = new QTreeWidget;
};

}  // namespace lifescope::ui
