#pragma once

#include <QString>
#include <functional>
#include <utility>
#include <vector>

namespace lifescope::ui {

/// Something to tell the user, in a bar above the board.
struct Notice {
  enum class Severity { Information, Warning, Error };
  struct Remedy {
    QString label;
    std::function<void()> act;
  };

  Severity severity = Severity::Information;
  QString text;
  std::vector<Remedy> remedies{};
  /// A notice replaces an earlier one on the same topic or, with no topic, with the same text.
  QString topic{};

  /// For one that holds only for the board as it is, and so goes at the next edit or run.
  static constexpr const char* kPassingTopic = "passing";

  /// For one that goes when the board is on an engine again.
  static constexpr const char* kNoEngineTopic = "no engine";

  /// For one that goes when the user names an engine.
  static constexpr const char* kEngineTopic = "engine";

  /// For one that goes when no kernel of the lab drives the board.
  static constexpr const char* kLabTopic = "lab";

  Notice about(const QString& subject) && {
    topic = subject;
    return std::move(*this);
  }
};

}  // namespace lifescope::ui
