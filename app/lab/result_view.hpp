#pragma once

#include <QPlainTextEdit>

#include "app/lab/code_editor.hpp"
#include "core/lab/build_log.hpp"
#include "core/lab/wording.hpp"

namespace lifescope::ui {

/// What became of a kernel, with its build log. The log's lines that point into the source are
/// links.
class ResultView : public QPlainTextEdit {
  Q_OBJECT

 public:
  ResultView();

  void showVerdict(const lab::Verdict& verdict, const lab::Spec& spec);
  void showMessage(const QString& text, bool isError);

 Q_SIGNALS:
  void placeChosen(int line, int column);

 protected:
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  void addLines(const QString& text, const QTextCharFormat& format = {});
  std::optional<lab::LogPlace> placeAt(QPointF position) const;
};

/// What a build's log says of the lines of one source.
std::vector<CodeEditor::Remark> remarksIn(const std::string& log, const lab::Source& source);

}  // namespace lifescope::ui
