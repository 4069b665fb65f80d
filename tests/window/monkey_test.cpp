// LIFESCOPE_MONKEY_SEED picks other moves. LIFESCOPE_MONKEY_MINUTES makes a long run, which lists
// them. The same seed can still take another path, since what is on offer depends on timing.

#include <malloc.h>

#include <QPixmapCache>
#include <QSettings>
#include <condition_variable>
#include <iostream>
#include <mutex>
#include <thread>

#include "app/settings/settings.hpp"
#include "tests/window/monkey.hpp"
#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

/// Ends the program if it is not destroyed in time.
class Watchdog {
 public:
  explicit Watchdog(std::chrono::seconds patience)
      : thread_([patience](const std::stop_token& stop) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any().wait_for(lock, stop, patience, [] { return false; });
          if (stop.stop_requested()) return;
          std::cerr << "FAILED: the window's thread hangs\n";
          std::abort();
        }) {}

 private:
  std::jthread thread_;
};

std::size_t mebibytesInUse() {
  QPixmapCache::clear();
  const auto heap = mallinfo2();
  return (heap.uordblks + heap.hblkhd) >> 20;
}

class MonkeyTest : public WindowTest {
 protected:
  static constexpr std::chrono::seconds kPatience{120};

  /// One life of the window, which ends in the middle of whatever it is doing.
  void live(int moves) {
    constexpr std::uint64_t kBudget = 512 << 20;
    ui::Settings().setBudget({kBudget, kBudget});
    launch({.findDevices = survey});
    for (; moves > 0 && window_->isVisible(); --moves) {
      const Watchdog watchdog(kPatience);
      const std::string move = monkey_.move(*window_);
      if (minutes_ != 0) std::cerr << move << '\n';
      QTest::qWait(monkey_.chance(5) ? 200 : monkey_.below(12));
    }
    if (window_->isVisible() && monkey_.chance(50)) expectEveryBoardToAnswer();
    const Watchdog watchdog(kPatience);
    window_.reset();
    QTest::qWait(1);
  }

  void expectEveryBoardToAnswer() {
    for (ui::BoardPage* page : window_->tabs().pages()) {
      const QPointer<ui::Document> document = &page->document();
      document->jobs().cancelAll();
      const Ticket ticket = document->runner().post(&Session::stop);
      waitUntil([&] { return document == nullptr || document->status().acknowledged >= ticket; });
      if (document == nullptr) return;  // a close was under way, so the list is stale
    }
  }

  const int minutes_ = qEnvironmentVariableIntValue("LIFESCOPE_MONKEY_MINUTES");
  Monkey monkey_{static_cast<unsigned>(qEnvironmentVariableIntValue("LIFESCOPE_MONKEY_SEED")),
                 folder_.path()};
};

TEST_F(MonkeyTest, NothingCrashesHangsOrPilesUp) {
  // Fonts stay, and a leak of boards would soon pass this.
  constexpr std::size_t kMostGrowth = 16;
  const int moves = minutes_ != 0 ? 1000 : 200;
  live(moves);
  const std::size_t atFirst = mebibytesInUse();
  const auto end = secondsFromNow(60.0 * minutes_);
  do {
    live(moves);
    std::cout << "In use with no window: " << mebibytesInUse() << " MiB" << std::endl;
    for (const QWidget* left : QApplication::topLevelWidgets())
      EXPECT_EQ(left->windowType(), Qt::ToolTip) << left->metaObject()->className();
  } while (Clock::now() < end);
  EXPECT_LT(mebibytesInUse(), atFirst + kMostGrowth);
}

}  // namespace
}  // namespace lifescope::test
