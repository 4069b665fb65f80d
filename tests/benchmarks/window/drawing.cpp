#include <fmt/format.h>

#include <QApplication>
#include <QDirIterator>
#include <QMouseEvent>

#include "app/widgets/text.hpp"
#include "core/formats/recovery.hpp"
#include "tests/benchmarks/window/measures.hpp"

namespace lifescope::benchmark {
namespace {

/// Draws a stroke of ten moves each second, and times what follows.
class Artist : public QObject {
 public:
  Artist(ui::MainWindow& window, QString dataFolder)
      : window_(window), dataFolder_(std::move(dataFolder)) {
    window.board().installEventFilter(this);
    pulse_.setTimerType(Qt::PreciseTimer);
    connect(&pulse_, &QTimer::timeout, this, &Artist::beat);
    connect(&mouse_, &QTimer::timeout, this, &Artist::moveMouse);
    connect(&window.document(), &ui::Document::statusChanged, this, &Artist::takeStatus);
    pulse_.start(1);
    mouse_.start(20);
  }

  void report(double seconds) const {
    fmt::print("{:.1f} frames a second\n", frames_ / seconds);
    print("Mouse event to the next paint", painted_);
    print("Press to cells in the engine's frame", applied_);
    print("Turn of the window's thread", turns_);
    print("Edit to recovery copy on the disk", kept_);
  }

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::Paint && unpainted_) {
      // A queued call comes once the painting is over.
      QMetaObject::invokeMethod(
          this, [this, since = *unpainted_] { painted_.push_back(secondsSince(since)); },
          Qt::QueuedConnection);
      unpainted_.reset();
    }
    return false;
  }

 private:
  void beat() { turns_.push_back(secondsSince(std::exchange(lastBeat_, Clock::now()))); }

  void moveMouse() {
    const int phase = tick_++ % 50;
    checkForCopy();
    if (phase > 10) return;
    const QPointF place(window_.board().width() / 2.0 + 8 * phase - 40,
                        window_.board().height() / 4.0 + 0.2 * tick_);
    QEvent::Type type = phase == 0 ? QEvent::MouseButtonPress : QEvent::MouseMove;
    if (phase == 10) type = QEvent::MouseButtonRelease;
    QMouseEvent event(type, place, place, Qt::LeftButton,
                      phase == 10 ? Qt::NoButton : Qt::LeftButton, {});
    if (!unpainted_) unpainted_ = Clock::now();
    if (phase == 0) presses_.push_back({Clock::now()});

    QApplication::sendEvent(&window_.board(), &event);
    if (phase == 0) presses_.back().ticket = window_.document().runner().setHeld(false);
  }

  void takeStatus() {
    ++frames_;
    std::erase_if(presses_, [this](const Press& press) {
      const bool shown = press.ticket <= window_.document().status().acknowledged;
      if (shown) {
        applied_.push_back(secondsSince(press.time));
        unkept_.emplace_back(press.time, window_.document().status().generation);
      }
      return shown;
    });
  }

  /// Times each copy from the first edit that the one before it did not have.
  void checkForCopy() {
    QDirIterator copies(dataFolder_, {"board"}, QDir::Files, QDirIterator::Subdirectories);
    if (!copies.hasNext()) return;
    const QDateTime written = copies.nextFileInfo().lastModified();
    if (std::exchange(lastCopy_, written) == written) return;
    const Generation kept =
        formats::readRecoveryOutline(ui::nativePath(copies.filePath())).board.generation;
    if (!unkept_.empty()) kept_.push_back(secondsSince(unkept_.front().first));

    std::erase_if(unkept_, [&](const auto& edit) { return edit.second < kept; });
  }

  struct Press {
    Clock::time_point time;
    Ticket ticket = 0;
  };

  ui::MainWindow& window_;
  QString dataFolder_;
  QTimer pulse_;
  QTimer mouse_;
  int tick_ = 0;
  int frames_ = 0;
  Clock::time_point lastBeat_ = Clock::now();
  std::optional<Clock::time_point> unpainted_;
  std::vector<std::pair<Clock::time_point, Generation>> unkept_;  // and when a frame had it

  QDateTime lastCopy_;
  std::vector<Press> presses_;
  Samples painted_;
  Samples applied_;
  Samples turns_;
  Samples kept_;
};

}  // namespace

void measureDrawing(ui::MainWindow& window, const QString& dataFolder) {
  constexpr double kSeconds = 20;
  const Artist artist(window, dataFolder);
  runFor(kSeconds);
  artist.report(kSeconds);
}

}  // namespace lifescope::benchmark
