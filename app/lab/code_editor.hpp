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
  /// What a compiler says of a line.
  struct Remark {
    int line = 0;  ///< From 1.
    QString text;
    bool isError = false;
  };

  CodeEditor();

  /// Shows them in the margin. They move with their lines.
  void setRemarks(const std::vector<Remark>& remarks);
  /// Those of a line, counted from 1, as plain text.
  QString remarksOn(int line) const;
  /// Adds a line at the end, which can be undone.
  void appendLine(const QString& line);
  /// All the text at once, as one step that can be undone.
  void replaceText(const QString& text);
  /// Both count from 1.
  void goTo(int line, int column);
  /// Replaces a line, counted from 0, or with none adds one at the top. It can be undone.
  void replaceLine(std::optional<int> number, const QString& line);

 Q_SIGNALS:
  /// In the editor, Ctrl+O and Ctrl+S are for the kernel and not for the board.
  void openRequested();
  void saveRequested();
  void findRequested(bool replacing);

 protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void placeGutter();
  void paintGutter();
  void markCurrentLine();

  QWidget* gutter_ = new QWidget(this);
  std::vector<std::pair<QTextCursor, Remark>> remarks_;
  Highlighter* highlighter_ = new Highlighter(document());
};

}  // namespace lifescope::ui
