#pragma once

#include <QLabel>
#include <QTableWidget>

#include "core/lab/binding.hpp"

namespace lifescope::ui {

/// What each of a kernel's arguments and macros is given, which can be changed.
class ArgumentTable : public QWidget {
  Q_OBJECT

 public:
  ArgumentTable();

  void showBinding(const lab::Binding& binding, const QString& sentence);
  void clear();

 Q_SIGNALS:
  void changed(const lifescope::lab::Binding& binding);
  void inferenceWanted();

 private:
  void addRow(lab::Argument& argument, const QString& type);

  lab::Binding binding_;
  QLabel* sentence_;
  QTableWidget* table_ = new QTableWidget(0, 3);
};

}  // namespace lifescope::ui
