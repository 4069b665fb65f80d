#pragma once

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>
#include <vector>

#include "app/widgets/actions.hpp"

namespace lifescope::ui {

/// Finds any action by a few letters, and runs it. It deletes itself when it closes.
class CommandPalette : public QDialog {
 public:
  CommandPalette(QWidget& window, std::vector<Command> commands);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void list();
  QAction* chosen() const;
  void run();

  std::vector<Command> commands_;
  QLineEdit* search_ = new QLineEdit;
  QTreeWidget* found_ = new QTreeWidget;
  QLabel* purpose_;
};

}  // namespace lifescope::ui
