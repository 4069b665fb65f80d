#pragma once

#include <QPlainTextEdit>
#include <optional>

#include "app/lab/highlighter.hpp"

namespace lifescope::ui {

QFont fixedFont(const QFont& around);

/// OpenCL C, with line numbers, colours and indentation that carries on.
class CodeEditor : public QPlainTextEdit {
  Q_OBJECT

 public:
  CodeEditor();

  /// Both count from 1.
  void goTo(int line, int column);
  /// Replaces a line, counted from 0, or with none adds one at the top. It can be undone.
  void replaceLine(std::optional<int> number, const QString& line);

 Q_SIGNALS:
  /// In the editor, Ctrl+O and Ctrl+S are for the kernel and not for the board.
  void openRequested();
  void saveRequested();

 protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void placeGutter();
  void paintGutter();
  void markCurrentLine();

  QWidget* gutter_ = new QWidget(this);
  Highlighter* highlighter_ = new Highlighter(document());
};

}  // namespace lifescope::ui
