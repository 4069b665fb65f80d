#include <QMessageBox>

#include "style/text.hpp"
#include "window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;
using FilesTest = WindowTest;

TEST_F(FilesTest, OpenDrawStepAndSave) {
  launchWith({});
  const auto path = folder_.write(
      "my glider.rle", "#CXRLE Pos=5,5 Gen=8\n#N Glider\n#C Small\nx = 3, y = 3\nbo$2bo$3o!\n");
  press("Ctrl+O");
  answerWithFile(path);
  awaitNoDialog();
  EXPECT_THAT(window_->windowTitle().toStdString(), HasSubstr("my glider.rle"));
  drag({0, 3}, {2, 3});
  press("Space");
  press("Ctrl+S");
  settle();
  const formats::PatternFile saved = formats::readFile(path);
  EXPECT_EQ(saved.board, advanced({{}, cells(kGlider, {5, 5}).united(cells("3o!", {0, 3})), 8}, 1));
  EXPECT_EQ(saved.notes, (formats::Notes{"Glider", "", {"Small"}}));
  EXPECT_FALSE(window_->isWindowModified());
}

TEST_F(FilesTest, SaveAsGoesByTheExtensionOrAddsOne) {
  launchWith({{}, cells(kGlider)});
  for (const char* name : {"plain", "tree.mc"}) {
    press("Ctrl+Shift+S");
    answerWithFile(folder_ / name);
    awaitNoDialog();
  }
  EXPECT_THAT(contentsOf(folder_ / "plain.rle"), HasSubstr("bo$2bo$3o!"));
  EXPECT_THAT(contentsOf(folder_ / "tree.mc"), HasSubstr("[M2]"));
}

TEST_F(FilesTest, ABadFileIsExplainedAndTheBoardStays) {
  launchWith({{}, cells(kGlider)});
  press("Ctrl+O");
  answerWithFile(folder_.write("<b>bad.rle", "x = 1, y = 1\n\no%!"));
  awaitNoDialog();
  EXPECT_THAT(notices(), HasSubstr("<b>bad.rle, line 3: unexpected character"));
  EXPECT_EQ(board().pattern, cells(kGlider));
  EXPECT_THAT(window_->windowTitle().toStdString(), HasSubstr("start.rle"));
}

TEST_F(FilesTest, ANewBoardAndASoupKeepTheLaws) {
  const Laws laws = Laws::parse("B36/S23:T100,37");
  launchWith({laws, cells(kGlider), 9});
  press("Ctrl+N");
  EXPECT_EQ(board(), (Board{laws, {}}));
  press("Ctrl+Shift+N");
  awaitDialog();
  setNumber("Density", 25);
  setNumber("Seed", 7);
  clickButton("Make the Soup");
  awaitNoDialog();
  EXPECT_EQ(board(), (Board{laws, soup(100, 37, 7, 0.25)}));
}

TEST_F(FilesTest, EditsAreNeverLostWithoutAQuestion) {
  launchWith({});
  drag({0, 0}, {2, 0});
  press("Ctrl+N");
  awaitDialog();
  clickButton("Cancel");
  awaitNoDialog();
  EXPECT_EQ(board().pattern, cells("3o!"));
  press("Ctrl+W");
  awaitDialog();
  clickButton("Save");
  waitUntil([&] { return !window_->isVisible(); });
  EXPECT_EQ(formats::readFile(folder_ / "start.rle").board.pattern, cells("3o!"));
}

TEST_F(FilesTest, AFailedSaveKeepsTheEdits) {
  launchWith({});
  drag({0, 0}, {2, 0});
  window_->document().save(ui::qt((folder_ / "gone/a.rle").string()));
  EXPECT_THAT(notices(), HasSubstr("a.rle was not saved"));
  EXPECT_TRUE(window_->isWindowModified());
}

TEST_F(FilesTest, ABoardThatWasOnlyRunClosesWithoutAQuestion) {
  launchWith({{}, cells(kGlider)});
  press("Space");
  press("Ctrl+W");
  EXPECT_FALSE(window_->isVisible());
}

}  // namespace
}  // namespace lifescope::test
