#pragma once

#include <QObject>
#include <QTimer>
#include <atomic>
#include <functional>
#include <list>
#include <thread>

#include "document/notice.hpp"
#include "lifescope/life/progress.hpp"

namespace lifescope::ui {

/// Long work, each piece on a thread of its own. Destruction cancels what is left and waits for it.
class Tasks : public QObject {
  Q_OBJECT

 public:
  /// Runs on the task's thread, and returns what is then to run on the window's. Both may throw.
  using Work = std::function<std::function<void()>(const Progress&)>;

  static constexpr const char* kFailureTopic = "task";

  Tasks();

  void start(const QString& label, Work work);
  /// Writes a file. A failure leaves an existing one as it was.
  void save(const QString& path, std::string bytes);
  void cancelAll();
  bool busy() const { return !running_.empty(); }

 Q_SIGNALS:
  /// Only for work that has taken a while. `fraction` is 0 if it is not known.
  void progressed(const QString& label, double fraction);
  void becameIdle();
  /// A task has failed, or was cancelled.
  void noticed(const lifescope::ui::Notice& notice);

 private:
  void fail(const QString& message);

  struct Task {
    QString label;
    std::atomic<double> fraction = 0;
    std::jthread thread;
  };

  QTimer ticker_;
  std::list<Task> running_;
};

/// Runs work as Tasks::start() does, while the boards stand still. False if it cannot now.
using Timer = std::function<bool(const QString& label, Tasks::Work work)>;

}  // namespace lifescope::ui
