#pragma once

#include <QGroupBox>
#include <functional>
#include <vector>

#include "core/rules/rule.hpp"

namespace lifescope::ui {

/// The conditions of birth, or of survival, as buttons: a row for each count of neighbours, with
/// each shape that so many can make.
class ConditionGrid : public QGroupBox {
 public:
  /// `clicked` is told which squares are to live, or not to.
  ConditionGrid(bool alive,
                const std::function<void(const Transitions& squares, bool lives)>& clicked);

  /// The rule must have range 1.
  void setRule(const NearTable& rule);

 private:
  class Button;

  std::vector<Button*> buttons_;
};

}  // namespace lifescope::ui
