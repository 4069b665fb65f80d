#pragma once

#include <QString>
#include <functional>
#include <utility>

namespace lifescope::ui {

/// Something to tell the user, in the bar above the board.
struct Notice {
  enum class Severity { Information, Warning, Error };

  Severity severity = Severity::Information;
  QString text;
  QString remedyLabel{};
  std::function<void()> remedy{};
  /// A notice replaces an earlier one on the same topic or, with no topic, with the same text.
  QString topic{};

  static constexpr const char* kGridTopic = "grid";
  /// About the machine and not the board, so it stays when another board is opened.
  static constexpr const char* kLastingTopic = "lasting";

  Notice about(const QString& subject) && {
    topic = subject;
    return std::move(*this);
  }
};

}  // namespace lifescope::ui
