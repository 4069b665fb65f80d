#pragma once

#include <QLineEdit>
#include <QPlainTextEdit>

#include "lifescope/formats/pattern_file.hpp"
#include "style/form_dialog.hpp"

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
