#include <QApplication>
#include <QClipboard>

#include "tests/support/golly.hpp"
#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

class SelectionTest : public WindowTest {
 protected:
  void selectTheGlider() {
    launchWith({{}, cells(kGlider).united(block_)});
    press("F4");
    drag({0, 0}, {2, 2});
  }
  Pattern others() { return board().pattern.without(block_); }
  void floatText(const QString& text) {
    QApplication::clipboard()->setText(text);
    press("Ctrl+V");
    waitUntil([&] { return window_->board().paste() != nullptr; });
  }

  const Pattern block_ = cells("2o$2o!", {6, 0});
};

TEST_F(SelectionTest, ARectangleShowsItsSizeAndPopulationAndAClickDeselects) {
  selectTheGlider();
  settle();
  EXPECT_EQ(textOf("Selection"), "Selection 3 × 3, 5 cells");
  EXPECT_NE(colourAt({0, 0}), colourAt({4, 0}));
  drag({6, 0}, {6, 1}, Qt::LeftButton, Qt::ShiftModifier);
  settle();
  EXPECT_EQ(textOf("Selection"), "Selection 7 × 3, 7 cells");
  drag({4, 4}, {4, 4});
  settle();
  EXPECT_EQ(textOf("Selection"), "");
  EXPECT_FALSE(window_->isWindowModified());
}

TEST_F(SelectionTest, ALassoTakesOnlyWhatItGoesRound) {
  launchWith({{}, Pattern::filled({0, 0, 5, 5})});
  press("Shift+F4");
  hold({0, 0});
  hover({3, 0});
  hover({0, 3});
  letGo({0, 3});
  press("Shift+Del");
  EXPECT_EQ(board().pattern, cells("4o$3o$2o$o!"));
}

TEST_F(SelectionTest, ADragMovesItOverOtherCellsAsOneEntry) {
  selectTheGlider();
  hold({1, 1});
  hover({7, 1});
  settle();
  hover({11, 2});
  letGo({11, 2});
  EXPECT_EQ(board().pattern, cells(kGlider, {10, 1}).united(block_));
  press("Z");
  EXPECT_EQ(others(), cells(kGlider));
  EXPECT_EQ(status().selection.bounds(), (Rect{0, 0, 3, 3}));
  EXPECT_EQ(status().undoLabel, "");
}

TEST_F(SelectionTest, WithCtrlADragCopiesAndEscPutsItBack) {
  selectTheGlider();
  drag({1, 1}, {-4, 1}, Qt::LeftButton, Qt::ControlModifier);
  const Pattern two = cells(kGlider).united(cells(kGlider, {-5, 0}));
  EXPECT_EQ(others(), two);
  hold({-4, 1});
  hover({-4, 4});
  settle();
  press("Esc");
  letGo({-4, 4});
  EXPECT_EQ(others(), two);
}

TEST_F(SelectionTest, KeysNudgeRotateFlipAndAdvanceIt) {
  selectTheGlider();
  const std::vector<std::pair<const char*, Pattern>> steps{
      {"Right", cells(kGlider, {1, 0})},
      {"Shift+Up", cells(kGlider, {1, -10})},
      {">", cells("o$obo$2o!", {1, -10})},
      {"<", cells(kGlider, {1, -10})},
      {"X", cells("bo$o$3o!", {1, -10})},
      {"Y", cells("3o$o$bo!", {1, -10})},
      {"Ctrl+I", cells("$b2o$obo!", {1, -10})},
      {"Ctrl+Space", cells("$b2o$2bo!", {1, -10})},
      {"Del", {}}};
  for (const auto& [keys, expected] : steps) {
    press(keys);
    EXPECT_EQ(others(), expected) << keys;
  }
  EXPECT_EQ(board(), (Board{{}, block_, 0}));
}

TEST_F(SelectionTest, SelectAllShrinkAndDeselect) {
  selectTheGlider();
  drag({4, -2}, {9, 4});
  press("S");
  settle();
  EXPECT_EQ(status().selection, block_);
  press("A");
  settle();
  EXPECT_EQ(status().selection.bounds(), (Rect{0, 0, 8, 3}));
  press("K");
  press("Del");
  EXPECT_EQ(board().pattern.population(), 9);
}

TEST_F(SelectionTest, ARandomFillTakesADensityASeedAndASymmetry) {
  launchWith({Laws::parse("B3/S23:T20,20"), {}});
  press("A");
  settle();
  press("Ctrl+5");
  awaitDialog();
  setNumber("Density", 30);
  setNumber("Seed", 9);
  pick(find<QComboBox>("Symmetry"), "Half turn");
  clickButton("Fill the Selection");
  awaitNoDialog();
  const Sheet empty{{}, {Pattern::filled(Rect::centred(20, 20))}};
  EXPECT_EQ(board().pattern,
            editing::filledAtRandom(empty, {0.3, 9, Symmetry::Kind::HalfTurn}).board.pattern);
}

TEST_F(SelectionTest, CopyAndCutPutRleThatGollyReadsOnTheClipboard) {
  selectTheGlider();
  press("Ctrl+X");
  EXPECT_EQ(board().pattern, block_);
  const std::string text = QApplication::clipboard()->text().toStdString();
  EXPECT_EQ(text, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
  EXPECT_EQ(gollyShape(folder_.write("copy.rle", text), 4), cells(kGlider));
  press("K");
  press("Ctrl+C");
  settle();
  EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("2o$2o!"));
}

TEST_F(SelectionTest, APasteFloatsTurnsStepsAndLands) {
  launchWith({});
  floatText(".O.\n..O\nOOO\n");
  hover({5, 2});
  EXPECT_NE(colourAt({5, 1}), colourAt({4, 1}));
  EXPECT_EQ(textOf("Selection"), "Paste 3 × 3, 5 cells");
  press("X");
  press("Space");
  drag({5, 2}, {5, 2});
  const Pattern expected = advanced({{}, cells("bo$o$3o!", {4, 1})}, 1).pattern;
  EXPECT_EQ(board(), (Board{{}, expected, 0}));
  EXPECT_EQ(status().selection.bounds(), expected.bounds());
  EXPECT_EQ(window_->board().paste(), nullptr);
}

TEST_F(SelectionTest, ArrowsAndReturnPlaceAPasteAndANoticeMovesNoCell) {
  launchWith({Laws::parse("B36/S23"), {}});
  floatText("o!");
  EXPECT_EQ(notices(), "");  // it names no rule
  const auto onScreen = [&] { return window_->board().mapToGlobal(positionOf({0, 0})); };
  const QPoint before = onScreen();
  floatText("x = 1, y = 1, rule = Life\no!");
  EXPECT_THAT(notices(), HasSubstr("B3/S23"));
  EXPECT_LE((onScreen() - before).manhattanLength(), 1);
  hover({2, 2});
  press("Right");
  press("Return");
  EXPECT_EQ(board().pattern, cells("o!", {3, 2}));
  EXPECT_FALSE(status().running);
}

TEST_F(SelectionTest, ShiftClickStampsInEachModeUntilEsc) {
  launchWith({{}, cells("2o$2o$2o$2o!")});
  floatText("obo!");
  for (Coord y = 0; y < 4; ++y) {
    drag({1, y}, {1, y}, Qt::LeftButton, Qt::ShiftModifier);
    press("Shift+M");
  }
  EXPECT_EQ(board().pattern, cells("3o$obo$b2o$o!"));
  press("Esc");
  EXPECT_EQ(window_->board().paste(), nullptr);
}

TEST_F(SelectionTest, OurOwnCopyKeepsItsMarginsEvenIfPastedAtOnce) {
  launchWith({{}, cells("bo2b3o!")});
  press("F4");
  drag({0, 0}, {2, 0});
  press("Ctrl+C");
  press("Ctrl+V");
  press("Shift+M");
  waitUntil([&] { return window_->board().paste() != nullptr; });
  drag({5, 0}, {5, 0});
  EXPECT_EQ(board().pattern, cells("bo3bo!"));
}

TEST_F(SelectionTest, APasteOffersItsRuleAndBadTextIsExplained) {
  launchWith({Laws::parse("B3/S23:T30,30"), {}});
  floatText("x = 3, y = 1, rule = B36/S23\n3o!");
  clickButton("Change to B36/S23");
  EXPECT_EQ(board().laws.text(), "B36/S23:T30,30");
  drag({14, 0}, {14, 0});
  EXPECT_THAT(notices(), HasSubstr("outside the grid"));
  QApplication::clipboard()->setText("Hello");
  press("Ctrl+V");
  EXPECT_THAT(notices(), HasSubstr("The clipboard: no pattern"));
}

}  // namespace
}  // namespace lifescope::test
