#pragma once

#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace lifescope::ui {

/// Colours OpenCL C.
class Highlighter : public QSyntaxHighlighter {
 public:
  explicit Highlighter(QTextDocument* document);

  void setDark(bool dark);

 protected:
  void highlightBlock(const QString& text) override;

 private:
  QRegularExpression token_;
  bool dark_ = false;
};

}  // namespace lifescope::ui
