#include "document/tasks.hpp"

#include <QFileInfo>

#include <utility>

#include "lifescope/formats/text_file.hpp"
#include "style/text.hpp"

namespace lifescope::ui {

Tasks::Tasks() {
  ticker_.setInterval(200);
  connect(&ticker_, &QTimer::timeout, this,
          [this] { Q_EMIT progressed(running_.back().label, running_.back().fraction); });
}

void Tasks::start(const QString& label, Work work) {
  const auto task = running_.emplace(running_.end());
  task->label = label;
  task->thread = std::jthread([this, task, work = std::move(work)](const std::stop_token& stop) {
    std::function<void()> finish;
    try {
      finish = work({[task](double fraction) { task->fraction = fraction; }, stop});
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
          running_.erase(task);
          if (running_.empty()) ticker_.stop();
          try {
            if (finish) finish();
          } catch (const std::exception& failure) {
            fail(sentence(messageOf(failure)));
          }
          if (running_.empty()) Q_EMIT becameIdle();
        },
        Qt::QueuedConnection);
  });
  ticker_.start();
}

void Tasks::save(const QString& path, std::string bytes) {
  start("Saving " + QFileInfo(path).fileName(),
        [path, bytes = std::move(bytes)](const Progress& /*progress*/) {
          formats::writeBytes(nativePath(path), bytes);
          return nullptr;
        });
}

void Tasks::fail(const QString& message) {
  Q_EMIT noticed(Notice{Notice::Severity::Error, message}.about(kFailureTopic));
}

void Tasks::cancelAll() {
  for (Task& task : running_) task.thread.request_stop();
}

}  // namespace lifescope::ui
