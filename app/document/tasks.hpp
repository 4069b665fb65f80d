#pragma once

#include <QObject>
#include <QTimer>
#include <atomic>
#include <functional>
#include <list>
#include <map>
#include <thread>

#include "app/document/notice.hpp"
#include "core/life/progress.hpp"

namespace lifescope::ui {

/// Long work, each piece on a thread of its own. Destruction cancels what is left and waits for it.
class Tasks : public QObject {
  Q_OBJECT

 public:
  /// Runs on the task's thread, and returns what is then to run on the window's. Both may throw.
  using Work = std::function<std::function<void()>(const Progress&)>;

  /// Names one task of these. 0 is none.
  using Id = std::uint64_t;

  static constexpr const char* kFailureTopic = "task";

  Tasks();
  ~Tasks() override { cancelAll(); }

  /// The work begins only once the task `after` has ended, in whatever way.
  Id start(const QString& label, Work work, Id after = 0);
  bool hasEnded(Id id) const;
  /// Calls `then` when that task has ended, or now if it has, unless `context` has gone.
  void whenEnded(Id id, const QObject& context, const std::function<void()>& then) const;
  /// Writes a file. A failure leaves an existing one as it was.
  void save(const QString& path, std::string bytes);
  void cancelAll();
  bool busy() const { return !running_.empty(); }

 Q_SIGNALS:
  /// Only for work that has taken a while. `fraction` is 0 if it is not known.
  void progressed(const QString& label, double fraction);
  void ended(lifescope::ui::Tasks::Id id);
  void becameIdle();
  /// A task has failed, or was cancelled.
  void noticed(const lifescope::ui::Notice& notice);

 private:
  struct Task {
    Id id = 0;
    QString label;
    std::atomic<double> fraction = 0;
    std::stop_source stop;
    std::jthread thread;
  };

  /// On the task's thread.
  void perform(std::list<Task>::iterator task, const Work& work);
  void fail(const QString& message);

  QTimer ticker_;
  Id lastId_ = 0;
  std::map<QString, Id> writes_;  // the last to each file
  std::list<Task> running_;
};

/// Runs work as Tasks::start() does, while the boards stand still. False if it cannot now.
using Timer = std::function<bool(const QString& label, Tasks::Work work)>;

}  // namespace lifescope::ui
