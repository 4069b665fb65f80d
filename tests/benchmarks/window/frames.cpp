#include <fmt/format.h>

#include <QEvent>
#include <QTimer>
#include <algorithm>
#include <cmath>

#include "tests/benchmarks/window/measures.hpp"

namespace lifescope::benchmark {
namespace {

/// Counts the paints that show a new generation, and the longest waits.
class Viewer : public QObject {
 public:
  explicit Viewer(ui::MainWindow& window) : status_(window.document().status()) {
    window.board().installEventFilter(this);
    pulse_.setTimerType(Qt::PreciseTimer);
    connect(&pulse_, &QTimer::timeout, this, [this] { noteWait(lastTurn_, longestTurn_); });
    pulse_.start(2);
  }

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::Paint &&
        std::exchange(shown_, status_.generation) != status_.generation) {
      ++frames_;
      noteWait(lastFrame_, longestGap_);
    }
    return false;
  }

  void report(const std::string& name) const {
    const double seconds = secondsSince(began_);
    const Rect area = status_.laws.grid.area();
    const double cells = static_cast<double>(area.width()) * static_cast<double>(area.height());
    fmt::print("{:<16}{:>10.1f}{:>20}{:>14}{:>14}\n", name, frames_ / seconds,
               formatCellRate(cells * static_cast<double>(status_.generation - first_) / seconds),
               formatSeconds(longestGap_), formatSeconds(longestTurn_));
  }

 private:
  static void noteWait(Clock::time_point& last, double& longest) {
    longest = std::max(longest, secondsSince(std::exchange(last, Clock::now())));
  }

  const BoardStatus& status_;
  Generation first_ = status_.generation;
  Generation shown_ = first_;
  QTimer pulse_;
  int frames_ = 0;
  Clock::time_point began_ = Clock::now();
  Clock::time_point lastFrame_ = began_;
  Clock::time_point lastTurn_ = began_;
  double longestGap_ = 0;
  double longestTurn_ = 0;
};

}  // namespace

void measureFrames(ui::MainWindow& window, double seconds) {
  constexpr double kSecondsToSettle = 5;
  constexpr double kSecondsEach = 2;
  constexpr double kNearest = 16;
  window.document().setSpeed({});
  runFor(kSecondsToSettle);
  ui::BoardView& board = window.board();
  fmt::print("{:<16}{:>10}{:>20}{:>14}{:>14}\n", "Pixels a cell", "Frames/s", "Rate", "Longest gap",
             "Longest turn");
  const Viewer throughout(window);
  const auto watch = [&] {
    const Viewer viewer(window);
    runFor(kSecondsEach);
    viewer.report(fmt::format("{:.3g}", board.camera().scale()));
  };
  watch();  // as it is fitted, and so scaled smoothly
  for (int power = std::ilogb(board.camera().scale()) - 1; power <= std::ilogb(kNearest); ++power) {
    board.navigator().zoomByFactor(std::ldexp(1, power) / board.camera().scale(),
                                   board.camera().middle());
    watch();
  }
  throughout.report("All");

  // Checkpoints and samples come by themselves, and each stroke brings a recovery copy.
  constexpr int kStrokes = 8;
  const Viewer working(window);
  for (int stroke = 0; stroke < kStrokes; ++stroke) {
    window.document().apply(
        {"Draw"}, [stroke] { return Edit{{}, Pattern::filled(Rect::at({0, 9 * stroke}, 40, 3))}; });
    runFor(seconds / kStrokes);
  }
  working.report("With copies");
}

}  // namespace lifescope::benchmark
