#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "app/widgets/text.hpp"
#include "tests/window/window_test.hpp"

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
  press("Ctrl+W");
  awaitDialog();
  clickButton("Cancel");
  awaitNoDialog();
  EXPECT_EQ(board().pattern, cells("3o!"));
  press("Ctrl+W");
  awaitDialog();
  clickButton("Save");
  waitUntil([&] { return titles() == "Untitled"; });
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
  EXPECT_EQ(titles(), "Untitled");
  press("Space");
  press("Ctrl+Q");
  EXPECT_FALSE(window_->isVisible());
}

TEST_F(FilesTest, TheClipboardAndDropsGoThroughTheSameReaders) {
  launchWith({});
  QApplication::clipboard()->setText("Look:\n> x = 3, y = 3\n> bo$2bo$3o!\n");
  press("Ctrl+Shift+O");
  EXPECT_EQ(board().pattern, cells(kGlider));
  const auto drop = [&](const QMimeData& data) {
    QDragEnterEvent enter({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &enter);
    QDropEvent event({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &event);
  };
  QMimeData data;
  data.setText("xs4_33");
  drop(data);
  EXPECT_EQ(board().pattern, cells("2o$2o!"));
  data.setUrls({QUrl::fromLocalFile(ui::qt(folder_.write("row", "OOO").string()))});
  drop(data);
  EXPECT_EQ(board().pattern, cells("3o!"));
  QApplication::clipboard()->setText("Hello");
  press("Ctrl+Shift+O");
  EXPECT_THAT(notices(), HasSubstr("The clipboard: no pattern"));
  EXPECT_EQ(board().pattern, cells("3o!"));
}

TEST_F(FilesTest, MergeAddsCellsAndGrowsTheGrid) {
  launchWith({Laws::parse("B3/S23:T10,40"), cells("3o!"), 5});
  press("Ctrl+M");
  answerWithFile(
      folder_.write("b.rle", "#CXRLE Pos=2,0\nx = 9, y = 1, rule = B36/S23:T30,20\n9o!"));
  awaitNoDialog();
  EXPECT_EQ(board(), (Board{Laws::parse("B3/S23:T30,40"), cells("11o!"), 5}));
  EXPECT_THAT(notices(), HasSubstr("B36/S23"));
  EXPECT_TRUE(window_->isWindowModified());
}

TEST_F(FilesTest, CellsOutsideTheGridCanBeTakenInAndAreNotSavedOver) {
  const auto path = folder_.write("a.rle", "#CXRLE Pos=0,0\nx = 5, y = 1, rule = B3/S23:P4,4\n5o!");
  launch({.files = {ui::qtPath(path)}, .engine = {EngineKind::Cpu}, .findDevices = survey});
  EXPECT_THAT(notices(), HasSubstr("3 cells fell outside"));
  press("Ctrl+S");
  awaitDialog().reject();
  awaitNoDialog();
  clickButton("Enlarge the grid");
  EXPECT_EQ(board(), (Board{Laws::parse("B3/S23:P9,4"), cells("5o!")}));
}

TEST_F(FilesTest, AFormatThatLosesSomethingAsksFirst) {
  launchWith({Laws::parse("B36/S23"), cells(kGlider, {4, 4})});
  press("Ctrl+Shift+S");
  answerWithFile(folder_ / "a.cells");
  EXPECT_THAT(dynamic_cast<QMessageBox&>(awaitDialog()).text().toStdString(),
              HasSubstr("the rule and the position"));
  EXPECT_FALSE(std::filesystem::exists(folder_ / "a.cells"));
  clickButton("Save Anyway");
  awaitNoDialog();
  EXPECT_EQ(formats::readFile(folder_ / "a.cells").board.pattern, cells(kGlider));
}

TEST_F(FilesTest, NotesAreEditedAndSaved) {
  launchWith({{}, cells(kGlider)});
  press("I");
  awaitDialog();
  QTest::keyClicks(&find<QLineEdit>("Author"), " <b>2</b>");
  find<QPlainTextEdit>("Comments").appendPlainText("More");
  clickButton("Keep the Notes");
  awaitNoDialog();
  EXPECT_TRUE(window_->isWindowModified());
  press("Ctrl+S");
  settle();
  EXPECT_EQ(formats::readFile(folder_ / "start.rle").notes,
            (formats::Notes{"Name", "Author <b>2</b>", {"Comment", "More"}}));
}

TEST_F(FilesTest, RecentFilesOutlastTheWindow) {
  launchWith({{}, cells(kGlider)});
  launch({.laws = Laws{}, .engine = {EngineKind::Cpu}, .findDevices = survey});
  for (QMenu* menu : window_->menuBar()->findChildren<QMenu*>()) Q_EMIT menu->aboutToShow();
  trigger("start.rle");
  EXPECT_EQ(board().pattern, cells(kGlider));
}

TEST_F(FilesTest, TheViewAndThePatternExportAsPng) {
  launchWith({{}, cells(kGlider, {500, 500})});
  const QColor alive = colourAt({501, 500});
  for (const auto& [keys, name] : {std::pair{"Ctrl+P", "view"}, {"Ctrl+Shift+P", "pattern"}}) {
    press(keys);
    answerWithFile(folder_ / name);
    awaitNoDialog();
  }
  const QImage view(ui::qt((folder_ / "view.png").string()));
  EXPECT_EQ(view.size(), window_->board().size());
  EXPECT_EQ(view.pixelColor(positionOf({501, 500})), alive);
  const QImage pattern(ui::qt((folder_ / "pattern.png").string()));
  ASSERT_EQ(pattern.size(), QSize(80, 80));
  EXPECT_EQ(pattern.pixelColor(40, 24), alive);
  EXPECT_NE(pattern.pixelColor(24, 24), alive);
}

}  // namespace
}  // namespace lifescope::test
