#include <QDir>

#include "app/widgets/text.hpp"
#include "core/formats/recovery.hpp"
#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

class TabsTest : public WindowTest {
 protected:
  std::vector<std::filesystem::path> copies() const {
    std::vector<std::filesystem::path> files;
    const QDir root(ui::qtPath(folder_ / "data/lifescope/recovery"));
    for (const QString& name : root.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
      if (root.exists(name + "/board"))
        files.push_back(ui::nativePath(root.filePath(name + "/board")));
    }
    return files;
  }

  /// Destroying the window without closing it leaves on the disk what a crash would.
  void crashAfterDrawing() {
    launchWith({});
    drag({0, 0}, {2, 0});
    press("Space");
    waitUntil([&] { return copies().size() == 1; });
    launch({.laws = Laws{}, .engine = {EngineKind::Cpu}, .findDevices = survey});
  }
};

TEST_F(TabsTest, EachHasItsOwnBoardViewSpeedAndUndo) {
  launchWith({{}, cells(kGlider, {500, 500})});
  drag({505, 500}, {505, 500});
  const Board first = board();
  const QPoint place = positionOf({500, 500});
  press("Ctrl+N");
  press("+");
  drag({0, 0}, {2, 0});
  press("Z");
  press("Z");
  EXPECT_EQ(board(), Board{});
  press("Ctrl+PgUp");
  EXPECT_EQ(board(), first);
  EXPECT_EQ(positionOf({500, 500}), place);
  EXPECT_EQ(window_->document().speed(), 30);
  press("Z");
  EXPECT_EQ(board().pattern, cells(kGlider, {500, 500}));
}

TEST_F(TabsTest, OpeningNeverDiscardsWorkAndAHiddenBoardRunsOn) {
  launch({.engine = {EngineKind::Cpu}, .findDevices = survey});
  press("L");
  drag({0, 0}, {100, 0});  // so long that it changes the cells of any generation
  press("Ctrl+O");
  answerWithFile(folder_.write("a.rle", "3o!"));
  awaitNoDialog();
  EXPECT_EQ(titles(), "Kaleidoscopes *|a.rle");
  const ui::Document& hidden = window_->tabs().pages().front()->document();
  waitUntil(
      [&, from = hidden.status().generation] { return hidden.status().generation > from + 3; });
}

TEST_F(TabsTest, SeveralFilesOpenInOrderAndABadOneLeavesNoTab) {
  launch({.files = {ui::qtPath(folder_.write("a.rle", "3o!")), ui::qtPath(folder_ / "gone.rle"),
                    ui::qtPath(folder_.write("b&c.rle", "2o!"))},
          .engine = {EngineKind::Cpu},
          .findDevices = survey});
  EXPECT_EQ(titles(), "a.rle|b&&c.rle");
  EXPECT_THAT(notices(), HasSubstr("gone.rle"));
}

TEST_F(TabsTest, QuittingAsksAboutEachEditedBoardAndCanBeCancelled) {
  launchWith({});
  drag({0, 0}, {2, 0});
  press("Ctrl+N");
  press("Space");
  press("Ctrl+N");
  drag({0, 0}, {0, 2});
  waitUntil([&] { return copies().size() == 2; });
  const auto answer = [&](const char* title, const QString& button) {
    waitUntil([&] {
      const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
      return box != nullptr && box->text().contains(title);
    });
    clickButton(button);
  };
  press("Ctrl+Q");
  answer("start.rle", "Discard");
  answer("Untitled", "Cancel");
  awaitNoDialog();
  EXPECT_EQ(titles(), "start.rle *|Untitled|Untitled 2 *");
  EXPECT_EQ(copies().size(), 2U);
  press("Ctrl+Q");
  answer("start.rle", "Save");
  answer("Untitled", "Discard");
  waitUntil([&] { return !window_->isVisible(); });
  window_.reset();
  EXPECT_EQ(formats::readFile(folder_ / "start.rle").board.pattern, cells("3o!"));
  EXPECT_THAT(copies(), testing::IsEmpty());
}

TEST_F(TabsTest, AnEditMadeWhileAClosingSaveIsUnderWayIsAskedAbout) {
  launchWith({});
  drag({0, 0}, {2, 0});
  // An edit that follows the save's snapshot, before its file is on the disk.
  QObject::connect(&window_->document(), &ui::Document::statusChanged, window_.get(),
                   [this, done = false]() mutable {
                     if (window_->document().saving() && !std::exchange(done, true))
                       drag({0, 3}, {2, 3});
                   });
  press("Ctrl+W");
  awaitDialog();
  clickButton("Save");
  waitUntil([&] { return formats::readFile(folder_ / "start.rle").board.pattern == cells("3o!"); });
  EXPECT_EQ(titles(), "start.rle *");
}

TEST_F(TabsTest, GoingBackFromWhatWasSavedIsUnsavedWork) {
  launchWith({{}, cells(kGlider)});
  press("Space");
  press("Ctrl+S");
  EXPECT_EQ(titles(), "start.rle");
  press("Ctrl+R");
  EXPECT_EQ(titles(), "start.rle *");
  waitUntil([&] { return copies().size() == 1; });
}

TEST_F(TabsTest, ManyTabsLeaveRoomForTheToolsOptions) {
  launchWith({});
  for (int count = 0; count < 15; ++count) press("Ctrl+N");
  settle();
  EXPECT_FALSE(find<QComboBox>("Symmetry").visibleRegion().isEmpty());
  EXPECT_EQ(window_->width(), 1280);
}

TEST_F(TabsTest, ManyTabsAreListed) {
  launchWith({{}, cells(kGlider)});
  EXPECT_THROW(find<QToolButton>("List the boards"), std::runtime_error);
  for (int count = 0; count < 5; ++count) {
    press("Ctrl+N");
    press("Space");
    settle();
  }
  QMenu& list = *find<QToolButton>("List the boards").menu();
  Q_EMIT list.aboutToShow();
  ASSERT_EQ(list.actions().size(), 6);
  EXPECT_TRUE(list.actions().back()->isChecked());
  list.actions().front()->trigger();
  EXPECT_FALSE(list.actions().back()->isChecked());
  EXPECT_EQ(board().pattern, cells(kGlider));
}

TEST_F(TabsTest, UnsavedWorkIsOfferedAfterACrashWithTheBoardItStartedFrom) {
  crashAfterDrawing();
  EXPECT_THAT(notices(), HasSubstr("unsaved edits to start.rle"));
  clickButton("Recover");
  EXPECT_EQ(board(), advanced({{}, cells("3o!")}, 1));
  EXPECT_EQ(titles(), "start.rle *");
  EXPECT_EQ(window_->document().notes().author, "Author");
  EXPECT_EQ(copies().size(), 1U);
  press("Ctrl+R");
  EXPECT_EQ(board().pattern, cells("3o!"));
  window_->document().save(ui::qtPath(folder_ / "kept.rle"));
  waitUntil([&] { return copies().empty(); });
}

TEST_F(TabsTest, AnOfferThatIsIgnoredComesAgainUntilItIsDiscarded) {
  crashAfterDrawing();
  window_->close();
  launch({.laws = Laws{}, .engine = {EngineKind::Cpu}, .findDevices = survey});
  clickButton("Discard");
  awaitDialog();
  clickButton("Delete");
  awaitNoDialog();
  EXPECT_THAT(copies(), testing::IsEmpty());
}

TEST_F(TabsTest, ADamagedCopyIsNamedAndKept) {
  crashAfterDrawing();
  std::filesystem::resize_file(copies().front(), 300);
  clickButton("Recover");
  EXPECT_THAT(notices(), HasSubstr("damaged"));
  EXPECT_EQ(copies().size(), 1U);
}

TEST_F(TabsTest, ARunningWindowsCopyIsNotOfferedAndGoesWithItsEdits) {
  launchWith({});
  drag({0, 0}, {2, 0});
  waitUntil([&] { return copies().size() == 1; });
  EXPECT_THAT(ui::RecoveryFolder::abandoned(), testing::IsEmpty());
  press("Z");
  waitUntil([&] { return copies().empty(); });
}

TEST_F(TabsTest, TheCopyCatchesUpWhenTheBoardStops) {
  launchWith({});
  drag({0, 0}, {2, 0});
  waitUntil([&] { return copies().size() == 1; });
  window_->document().step(1000);
  const auto generation = [&] {
    return formats::readRecoveryOutline(copies().front()).board.generation;
  };
  waitUntil([&] { return generation() != 0; });
  EXPECT_EQ(generation(), 1000U);
}

TEST_F(TabsTest, TheNoticeThatNoEngineFitsGoesWhenOneDoes) {
  launchWith({{}, cells(kGlider)});
  window_->document().apply({"Draw"},
                            [] { return Edit{{}, Pattern::filled({0, 0, 1 << 30, 1 << 30})}; });
  settle();
  EXPECT_THAT(notices(), HasSubstr("Cannot run the board"));
  press("Z");
  settle();
  EXPECT_EQ(notices(), "");
}

TEST_F(TabsTest, ItSaysSoIfNoCopyCanBeWritten) {
  folder_.write("data", "a file where the folder should be");
  launchWith({});
  drag({0, 0}, {2, 0});
  waitUntil([&] { return notices().find("No recovery copy") != std::string::npos; });
}

}  // namespace
}  // namespace lifescope::test
