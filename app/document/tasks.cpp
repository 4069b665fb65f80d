#include "app/document/tasks.hpp"

#include <QFileInfo>

#include <algorithm>
#include <utility>

#include "app/widgets/text.hpp"
#include "core/formats/text_file.hpp"

namespace lifescope::ui {

Tasks::Tasks() {
  ticker_.setInterval(200);
  connect(&ticker_, &QTimer::timeout, this,
          [this] { Q_EMIT progressed(running_.back().label, running_.back().fraction); });
}

Tasks::Id Tasks::start(const QString& label, Work work, Id after) {
  const auto task = running_.emplace(running_.end());
  task->id = ++lastId_;
  task->label = label;
  whenEnded(after, *this, [this, task, work = std::move(work)]() mutable {
    task->thread = std::jthread([this, task, work = std::move(work)] { perform(task, work); });
  });
  ticker_.start();
  return task->id;
}

void Tasks::perform(std::list<Task>::iterator task, const Work& work) {
  std::function<void()> finish;
  try {
    finish = work({[task](double fraction) { task->fraction = fraction; }, task->stop.get_token()});
  } catch (const Cancelled&) {
    finish = [this, label = task->label] {
      Q_EMIT noticed(
          Notice{Notice::Severity::Information, label + " was cancelled."}.about(kFailureTopic));
    };
  } catch (const std::exception& failure) {
    finish = [this, message = qt(messageOf(failure))] { fail(message); };
  }
  QMetaObject::invokeMethod(
      this,
      [this, task, finish = std::move(finish)] {
        const Id id = task->id;
        running_.erase(task);
        if (running_.empty()) ticker_.stop();
        try {
          if (finish) finish();
        } catch (const std::exception& failure) {
          fail(sentence(messageOf(failure)));
        }
        Q_EMIT ended(id);
        if (running_.empty()) Q_EMIT becameIdle();
      },
      Qt::QueuedConnection);
}

bool Tasks::hasEnded(Id id) const {
  return std::ranges::find(running_, id, &Task::id) == running_.end();
}

void Tasks::whenEnded(Id id, const QObject& context, const std::function<void()>& then) const {
  if (hasEnded(id)) return then();
  const auto connection = std::make_shared<QMetaObject::Connection>();
  *connection = connect(this, &Tasks::ended, &context, [id, then, connection](Id ended) {
    if (ended != id) return;
    disconnect(*connection);
    then();
  });
}

void Tasks::save(const QString& path, std::string bytes) {
  auto write = [path, bytes = std::move(bytes)](const Progress& /*progress*/) {
    formats::writeBytes(nativePath(path), bytes);
    return nullptr;
  };
  Id& last = writes_[path];
  last = start("Saving " + QFileInfo(path).fileName(), std::move(write), last);
}

void Tasks::fail(const QString& message) {
  Q_EMIT noticed(Notice{Notice::Severity::Error, message}.about(kFailureTopic));
}

void Tasks::cancelAll() {
  for (Task& task : running_) task.stop.request_stop();
}

}  // namespace lifescope::ui
