#pragma once

#include <QString>
#include <functional>

namespace lifescope::ui {

/// Something to tell the user, in the bar above the board.
struct Notice {
  enum class Severity { Information, Warning, Error };

  Severity severity = Severity::Information;
  QString text;
  QString remedyLabel{};
  std::function<void()> remedy{};
};

}  // namespace lifescope::ui
