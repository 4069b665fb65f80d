#pragma once

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <map>

#include "app/shell/keys/key_bindings.hpp"
#include "app/shell/keys/key_field.hpp"

namespace lifescope::ui {

/// Every action with its keys, which can be changed, and what the mouse does. It deletes itself
/// when it closes.
class KeyReference : public QDialog {
 public:
  KeyReference(QWidget* parent, KeyBindings& bindings);

 private:
  QTreeWidgetItem* addGroup(const QString& title);
  void listActions();
  QLayout* makeEditor();
  /// Null for a heading, or for what the mouse does.
  QAction* chosen() const;
  void bindChosen(const QList<QKeySequence>& keys);
  void refresh();
  void filter(const QString& search);

  KeyBindings& bindings_;
  QTreeWidget* tree_ = new QTreeWidget;
  std::map<QTreeWidgetItem*, QAction*> actions_;
  KeyField* key_ = new KeyField;
  QLabel* conflict_;
  QList<QPushButton*> needingKey_;
  QList<QPushButton*> needingAction_;
};

}  // namespace lifescope::ui
