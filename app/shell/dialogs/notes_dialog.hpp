#pragma once

#include <QLineEdit>
#include <QPlainTextEdit>

#include "app/widgets/form_dialog.hpp"
#include "core/formats/pattern_file.hpp"

namespace lifescope::ui {

class NotesDialog : public FormDialog {
 public:
  NotesDialog(QWidget* parent, const formats::Notes& notes);

  formats::Notes notes() const;

 private:
  QLineEdit* name_;
  QLineEdit* author_;
  QPlainTextEdit* comments_;
};

}  // namespace lifescope::ui
