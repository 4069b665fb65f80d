#include "app/jobs/jobs.hpp"

#include <QFileInfo>
#include <utility>

#include "app/widgets/text.hpp"
#include "core/formats/text_file.hpp"

namespace lifescope::ui {

void whenFinished(const Job& job, QObject& context, const std::function<void()>& then) {
  if (job.isFinished()) return then();
  auto* watcher = new QFutureWatcher<void>(&context);
  QObject::connect(watcher, &QFutureWatcher<void>::finished, &context, [watcher, then] {
    watcher->deleteLater();
    then();
  });
  watcher->setFuture(job);
}

Progress Jobs::Running::progress() {
  return {[this, label = promise.future().progressText()](double fraction) {
            promise.setProgressValueAndText(static_cast<int>(fraction * kProgressSteps), label);
          },
          stop.get_token()};
}

Jobs::Jobs() {
  ticker_.setInterval(200);
  connect(&ticker_, &QTimer::timeout, this, [this] {
    if (const Job job = foremost(); !job.isFinished()) Q_EMIT progressed(job);
  });
}

Jobs::Entry Jobs::add(const QString& label) {
  const auto entry = running_.emplace(running_.end());
  entry->promise.start();
  entry->promise.setProgressRange(0, kProgressSteps);
  entry->promise.setProgressValueAndText(1, label);
  connect(&entry->watcher, &QFutureWatcher<void>::canceled, this,
          [entry] { entry->stop.request_stop(); });
  entry->watcher.setFuture(entry->promise.future());
  if (!ticker_.isActive()) ticker_.start();
  return entry;
}

Job Jobs::start(const QString& label, Work work, const Job& after) {
  const auto entry = add(label);
  const auto perform = [this, entry](Work own) {
    std::optional<std::function<void()>> then;
    try {
      // The work may hold a large board, which is better freed here.
      then = unlessCancelled([&] { return std::exchange(own, {})(entry->progress()); });
    } catch (const std::exception& failure) {
      then = [this, message = qt(messageOf(failure))] {
        Q_EMIT noticed(Notice{Notice::Severity::Error, message}.about(kFailureTopic));
      };
    }
    finish(entry, std::move(then));
  };
  whenFinished(after, *this, [entry, perform, waiting = std::make_shared<Work>(std::move(work))] {
    entry->thread = std::jthread(perform, std::exchange(*waiting, {}));
  });
  return entry->promise.future();
}

Progress Jobs::track(const QString& label) {
  const auto entry = add(label);
  entry->tracked = true;
  Progress progress = entry->progress();
  const std::shared_ptr<void> lease(nullptr, [this, entry](void*) {
    finish(entry,
           entry->stop.stop_requested() ? std::nullopt : std::optional(std::function<void()>()));
  });
  return {[lease, tell = std::move(progress.onChange)](double fraction) { tell(fraction); },
          progress.stop};
}

void Jobs::finish(Entry entry, std::optional<std::function<void()>> then) {
  auto end = [this, entry, then = std::move(then)] {
    if (entry->thread.joinable()) entry->thread.join();
    QPromise<void> promise = std::move(entry->promise);
    running_.erase(entry);
    if (running_.empty()) ticker_.stop();
    promise.finish();
    try {
      if (then && *then) (*then)();
    } catch (const std::exception& failure) {
      Q_EMIT noticed(
          Notice{Notice::Severity::Error, sentence(messageOf(failure))}.about(kFailureTopic));
    }
    if (!then) {
      Q_EMIT noticed(Notice{Notice::Severity::Information,
                            Tr::tr("%1 was cancelled.").arg(promise.future().progressText())}
                         .about(kFailureTopic));
    }
    if (running_.empty()) Q_EMIT becameIdle();
  };
  QMetaObject::invokeMethod(this, std::move(end), Qt::QueuedConnection);
}

void Jobs::save(const QString& path, std::string bytes) {
  auto write = [path, bytes = std::move(bytes)](const Progress& /*progress*/) {
    formats::writeBytes(nativePath(path), bytes);
    return nullptr;
  };
  Job& last = writes_[path];
  last = start(Tr::tr("Saving %1").arg(QFileInfo(path).fileName()), std::move(write), last);
}

Job Jobs::foremost() const {
  Job found;
  for (const Running& each : running_) {
    if (each.promise.isCanceled()) continue;
    found = each.promise.future();
    if (each.tracked) break;
  }
  return found;
}

void Jobs::cancelAll(bool onlyTracked) {
  for (Running& each : running_) {
    if (onlyTracked && !each.tracked) continue;
    each.promise.future().cancel();
    each.stop.request_stop();  // without waiting for the watcher
  }
}

}  // namespace lifescope::ui
