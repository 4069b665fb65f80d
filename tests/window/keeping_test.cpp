// Ways to lose work in the window, none of which may.

#include "app/widgets/text.hpp"
#include "core/formats/recovery.hpp"
#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class KeepingTest : public WindowTest {
 protected:
  void changeTheFile() { formats::writeFile(file_, theirs_); }
  void startEndlessJob() {
    launchWith({{}, cells(kGosperGun)});
    press("Shift+F6");
    ASSERT_TRUE(window_->document().jobs().busy());
  }

  const fs::path file_ = folder_ / "start.rle";
  const Board theirs_{{}, cells(kGlider, {40, 40})};
};

TEST_F(KeepingTest, AnOlderSaveNeverReplacesANewerOne) {
  launchWith({});
  drag({0, 0}, {1, 0});
  const Pattern large = soup(4096, 4096);
  ui::Document& document = window_->document();
  document.apply({"Fill"}, [&] { return Edit{{}, large}; });
  document.save(document.path());
  document.apply({"Clear"}, [&] { return Edit{Pattern::filled(large.bounds()), cells(kGlider)}; });
  document.save(document.path());
  settle();
  EXPECT_EQ(formats::readFile(file_).board.pattern.population(), 5U);
  EXPECT_FALSE(document.modified());
}

TEST_F(KeepingTest, SavingAsksBeforeItOverwritesAnotherProgramsChange) {
  launchWith({});
  drag({0, 0}, {2, 0});
  changeTheFile();
  press("Ctrl+S");
  EXPECT_THAT(dynamic_cast<QMessageBox&>(awaitDialog()).text().toStdString(),
              HasSubstr("Another program has changed start.rle"));
  clickButton("Cancel");
  awaitNoDialog();
  EXPECT_EQ(formats::readFile(file_).board, theirs_);
  press("Ctrl+S");
  awaitDialog();
  clickButton("Overwrite");
  awaitNoDialog();
  EXPECT_EQ(formats::readFile(file_).board.pattern, cells("3o!"));
  drag({3, 0}, {4, 0});
  press("Ctrl+S");  // its own save is no such change
  settle();
  EXPECT_EQ(formats::readFile(file_).board.pattern, cells("5o!"));
}

TEST_F(KeepingTest, AFileThatChangesIsOfferedForReloadingEachTime) {
  launchWith({});
  for (const Board& next : {theirs_, Board{{}, cells("3o!")}}) {
    formats::writeFile(file_, next);
    clickButton("Reload it");
    EXPECT_EQ(board(), next);
    EXPECT_EQ(titles(), "start.rle");
    QTest::qWait(400);  // so that the next change has to be noticed by the watcher
  }
}

TEST_F(KeepingTest, ReloadingNeverDropsEditsMadeSinceTheOffer) {
  launchWith({});
  changeTheFile();
  waitUntil([&] { return notices().find("has changed") != std::string::npos; });
  drag({0, 0}, {2, 0});
  clickButton("Reload it");
  EXPECT_EQ(board().pattern, cells("3o!"));
  EXPECT_THAT(notices(), HasSubstr("edits of its own"));
}

TEST_F(KeepingTest, ClosingAfterASaveDoesNotWaitForAnEndlessJob) {
  startEndlessJob();
  press("Ctrl+S");
  press("Ctrl+W");
  waitUntil([&] { return titles() == "Untitled"; });
  EXPECT_EQ(formats::readFile(file_).board.pattern, cells(kGosperGun));
}

TEST_F(KeepingTest, PastingAfterACopyDoesNotWaitForAnEndlessJob) {
  startEndlessJob();
  ui::Clipboard clipboard;
  clipboard.copy(window_->document());
  Population pasted = 0;
  clipboard.read(window_->document(),
                 [&](const ui::Cutting& cutting) { pasted = cutting.clip.cells.population(); });
  waitUntil([&] { return pasted != 0; });
  EXPECT_EQ(pasted, cells(kGosperGun).population());
  EXPECT_TRUE(window_->document().jobs().busy());
}

TEST_F(KeepingTest, SavingDuringASaveAsLeavesTheOldFileAlone) {
  launchWith({{}, cells(kGlider)});
  drag({9, 0}, {11, 0});
  std::promise<void> gate;
  window_->document().runner().post([open = gate.get_future().share()](Session&) { open.wait(); });
  window_->document().save(ui::qtPath(folder_ / "new.rle"));
  press("Ctrl+S");
  gate.set_value();
  settle();
  EXPECT_EQ(titles(), "new.rle");
  EXPECT_EQ(formats::readFile(file_).board.pattern, cells(kGlider));
}

TEST_F(KeepingTest, EscCancelsOnlyTheNewestJob) {
  startEndlessJob();
  ui::Jobs& jobs = window_->document().jobs();
  const ui::Job first = jobs.foremost();
  press("Shift+F6");
  const ui::Job second = jobs.foremost();
  press("Esc");
  waitUntil([&] { return second.isFinished(); });
  EXPECT_FALSE(first.isFinished() || first.isCanceled());
  press("Esc");
  EXPECT_THAT(notices(), HasSubstr("Running until it settles was cancelled"));
}

TEST_F(KeepingTest, EscCancelsASlowOperationAndNotTheSaveThatWaitsForIt) {
  launchWith({});
  drag({0, 0}, {2, 0});
  window_->document().change({"Dawdling"}, [](const Sheet&, const Progress& progress) -> Sheet {
    while (true) progress.report(0.5);
  });
  press("Ctrl+S");
  waitUntil([&] { return window_->document().jobs().foremost().progressValue() > 1; });
  press("Esc");
  EXPECT_THAT(notices(), HasSubstr("Dawdling was cancelled"));
  EXPECT_EQ(formats::readFile(file_).board.pattern, cells("3o!"));
}

TEST_F(KeepingTest, EndingUnaskedDoesNotWaitForAnEndlessOperation) {
  launchWith({});
  drag({0, 0}, {2, 0});
  window_->document().change({"Dawdling"}, [](const Sheet&, const Progress& progress) -> Sheet {
    while (true) progress.report(0.5);
  });
  bool done = false;
  window_->keepEdits([&] { done = true; });
  waitUntil([&] { return done; });
  window_.reset();
  EXPECT_EQ(ui::RecoveryFolder::abandoned().size(), 1U);
}

TEST_F(KeepingTest, AnEditThatIsStillOnItsWayIsAskedAboutOnClosing) {
  launchWith({});
  std::promise<void> gate;
  window_->document().runner().post([open = gate.get_future().share()](Session&) { open.wait(); });
  drag({0, 0}, {2, 0});
  press("Ctrl+W");
  EXPECT_EQ(awaitDialog().windowTitle(), "Unsaved Edits");
}

TEST_F(KeepingTest, EndingUnaskedLeavesTheLastEditInACopyThatOnlyItsOwnerCanRead) {
  launchWith({});
  drag({0, 0}, {2, 0});
  bool done = false;
  window_->keepEdits([&] { done = true; });
  waitUntil([&] { return done; });
  window_.reset();
  const auto folders = ui::RecoveryFolder::abandoned();
  ASSERT_EQ(folders.size(), 1U);
  const fs::path copy = ui::nativePath(folders.front()->file());
  EXPECT_EQ(formats::readRecovery(copy).board.pattern, cells("3o!"));
  for (const fs::path& path : {copy, copy.parent_path().parent_path()})
    EXPECT_EQ(fs::status(path).permissions() & ~fs::perms::owner_all, fs::perms::none) << path;
}

}  // namespace
}  // namespace lifescope::test
