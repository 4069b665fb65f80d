#include <gmock/gmock.h>

#include <QApplication>
#include <QClipboard>

#include "app/document/saved_tabs.hpp"
#include "tests/window/window_test.hpp"

#include "app/widgets/text.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

class ReopeningTest : public WindowTest {
 protected:
  void startAgain(const QStringList& files = {}) {
    if (window_) window_->close();
    launch({.files = files, .engine = {EngineKind::Cpu}, .findDevices = survey});
  }

  Point middle() { return window_->board().camera().cellAt(window_->board().camera().middle()); }
};

TEST_F(ReopeningTest, TabsComeBackWithTheirViewsAndNamedFilesOpenBesideThem) {
  launchWith({{}, cells(kGlider)});
  QApplication::clipboard()->setText("#N Pasted\nx = 3, y = 1, rule = LifeHistory\nABC!");
  press("Ctrl+Shift+O");
  const Board pasted = board();
  window_->board().navigator().place({10, -7}, 4);
  press("D");
  settle();
  press("Ctrl+R");
  const Board random = board();
  press("Ctrl+PgUp");
  startAgain();
  EXPECT_EQ(titles(), "start.rle|Pasted|Soup");
  EXPECT_EQ(board(), pasted);
  EXPECT_EQ(middle(), (Point{10, -7}));
  EXPECT_EQ(window_->board().zoomFactor(), 4);
  press("Ctrl+PgDown");
  EXPECT_EQ(board(), random);
  startAgain({ui::qtPath(folder_.write("new.rle", "3o!"))});
  EXPECT_EQ(titles(), "start.rle|Pasted|Soup|new.rle");
  EXPECT_EQ(board().pattern, cells("3o!"));
}

TEST_F(ReopeningTest, DiscardedEditsStayAwayAndWithNoTabsTheWelcomeComes) {
  launchWith({{}, cells(kGlider)});
  drag({5, 5}, {5, 5});
  settle();
  window_->close();
  clickButton("Discard");
  waitUntil([&] { return !window_->isVisible(); });
  window_.reset();
  startAgain();
  EXPECT_EQ(board().pattern, cells(kGlider));
  press("Ctrl+W");
  startAgain();
  EXPECT_EQ(titles(), "Kaleidoscopes");
}

TEST_F(ReopeningTest, TheListOfVersion1IsReadWholeAndAMissingFileIsNamed) {
  create_directories(folder_ / "data/lifescope/tabs");
  folder_.write("data/lifescope/tabs/tabs.json", contentsOf(SAMPLES "/stored/tabs-1.json"));
  folder_.write("data/lifescope/tabs/a.mc", "#N Copy\n3o!");
  startAgain();
  EXPECT_EQ(titles(), "Soup|Copy");
  EXPECT_THAT(notices(), HasSubstr("gone.rle"));
  EXPECT_EQ(board(), (Board{Laws::parse("B36/S23:T64,64"), soup(20, 10, ~0ULL, 0.25)}));
  EXPECT_TRUE(board().pattern.bounds().contains(middle()));  // the saved view has no cells
  EXPECT_EQ(ui::reopenTabs({}, {}).tabs.at(0).middle, (Point{-(Coord{1} << 60) - 1, 5}));
  EXPECT_EQ(window_->document().speed(), std::nullopt);
  EXPECT_EQ(window_->document().stepSize(), (ui::StepSize{8, 2}));
}

TEST_F(ReopeningTest, ADamagedListIsSaidToBe) {
  create_directories(folder_ / "data/lifescope/tabs");
  folder_.write("data/lifescope/tabs/tabs.json", "{\"tabs\": [");
  startAgain();
  EXPECT_EQ(titles(), "Kaleidoscopes");
  EXPECT_THAT(notices(), HasSubstr("tabs.json is damaged"));
  folder_.write("data/lifescope/tabs/a.mc", "3o!");
  window_->close();
  EXPECT_EQ(QDir(ui::qtPath(folder_ / "data/lifescope/tabs")).entryList(QDir::Files).size(), 2);
}

TEST_F(ReopeningTest, CancellingNamesWhatIsLeftOutAndDeletesNoCopy) {
  create_directories(folder_ / "data/lifescope/tabs");
  folder_.write("data/lifescope/tabs/tabs.json", contentsOf(SAMPLES "/stored/tabs-1.json"));
  std::stop_source stop;
  stop.request_stop();
  const ui::ReopenedTabs reopened = ui::reopenTabs({}, {.stop = stop.get_token()});
  EXPECT_THAT(reopened.failures.join(' ').toStdString(), HasSubstr("a.mc was cancelled"));
  EXPECT_TRUE(reopened.copies.empty());
}

}  // namespace
}  // namespace lifescope::test
