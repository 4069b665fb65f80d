#pragma once

#include <QFuture>
#include <QFutureWatcher>
#include <QObject>
#include <QPromise>
#include <QTimer>
#include <functional>
#include <list>
#include <map>
#include <thread>

#include "app/jobs/notice.hpp"
#include "core/life/progress.hpp"

namespace lifescope::ui {

/// One piece of long work. Its progress text is its label, and it can be cancelled alone. It
/// finishes on the window's thread, however it went.
using Job = QFuture<void>;

/// Calls `then` when the job has finished, or now if it has, unless `context` has gone.
void whenFinished(const Job& job, QObject& context, const std::function<void()>& then);

/// The jobs of one board or window. Destruction cancels what is left and waits for it.
class Jobs : public QObject {
  Q_OBJECT

 public:
  /// Runs on the job's own thread, and returns what is then to run on the window's. Both may throw.
  using Work = std::function<std::function<void()>(const Progress&)>;

  static constexpr const char* kFailureTopic = "job";
  /// Of a job's progress value, which is 1 until the work tells how far it is.
  static constexpr int kProgressSteps = 1000;

  Jobs();
  ~Jobs() override { cancelAll(); }

  /// The work begins only once the job `after` has finished.
  Job start(const QString& label, Work work, const Job& after = {});
  /// A job for work on some other thread, which lasts until the last copy of the result goes.
  Progress track(const QString& label);
  /// Writes a file, after any earlier write to it. A failure leaves an existing one as it was.
  void save(const QString& path, std::string bytes);

  bool busy() const { return !running_.empty(); }
  /// Of those still wanted, the first that is tracked, since others wait for it, or else the last.
  /// With none, it is a finished one.
  Job foremost() const;
  /// With `onlyTracked`, those that track() gave.
  void cancelAll(bool onlyTracked = false);

 Q_SIGNALS:
  /// Now and then while work takes a while.
  void progressed(const lifescope::ui::Job& job);
  void becameIdle();
  /// A job has failed, or was cancelled.
  void noticed(const lifescope::ui::Notice& notice);

 private:
  struct Running {
    QPromise<void> promise;
    QFutureWatcher<void> watcher;
    std::stop_source stop;
    std::jthread thread;
    bool tracked = false;

    Progress progress();
  };
  using Entry = std::list<Running>::iterator;

  Entry add(const QString& label);
  /// Any thread may call it. With no `then`, the work was cancelled.
  void finish(Entry entry, std::optional<std::function<void()>> then);

  QTimer ticker_;
  std::map<QString, Job> writes_;  // the last to each file
  std::list<Running> running_;
};

/// Runs work as Jobs::start() does, while the boards stand still. Empty if it cannot now.
using StartTiming = std::function<std::optional<Job>(const QString& label, Jobs::Work work)>;

}  // namespace lifescope::ui
