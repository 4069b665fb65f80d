#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace lifescope::ui {

/// Finds and replaces plain text in an editor. It is hidden until it is opened.
class FindBar : public QWidget {
 public:
  explicit FindBar(QPlainTextEdit& editor);

  void open(bool replacing);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QTextDocument::FindFlags flags() const;
  /// It goes round at the end.
  void find(bool backwards);
  void replace();
  void replaceAll();

  QPlainTextEdit& editor_;
  QLineEdit* wanted_ = new QLineEdit;
  QLineEdit* replacement_ = new QLineEdit;
  QCheckBox* wholeWords_;
  QLabel* outcome_;
};

}  // namespace lifescope::ui
