#pragma once

#include <QLabel>

#include "core/rules/rule.hpp"

namespace lifescope::ui {

/// Hangs below a field, over the rest of its window, and says what the rule in it means.
class RuleHint : public QLabel {
 public:
  explicit RuleHint(QWidget& field);

  void explain(const Rule& rule, const QString& heading);
  /// Repeats the text with a mark under the character at `place`, if that is given.
  void complain(const QString& reason, const QString& text, std::optional<qsizetype> place);

 private:
  void hang(const QString& markup);

  QWidget& field_;
};

}  // namespace lifescope::ui
