#include <QApplication>
#include <QWheelEvent>

#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

class BoardTest : public WindowTest {
 protected:
  ui::Theme theme() const { return ui::Theme::of(window_->palette()); }

  void turnWheel(QPoint position, int notches) {
    const double scale = window_->board().camera().scale();
    QWheelEvent wheel(position, position, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&window_->board(), &wheel);
    waitUntil([&] { return window_->board().camera().scale() != scale; });
    QTest::qWait(300);
    settle();
  }
};

TEST_F(BoardTest, AFileOpensPausedAndFittedWithItsCellsOnScreen) {
  const Board start{{}, cells(kGosperGun, {1000, -500}), 30};
  launchWith(start, {});
  EXPECT_FALSE(status().running);
  EXPECT_TRUE(window_->board().hasFocus());
  EXPECT_EQ(textOf("Generation"), "Generation 30");
  EXPECT_EQ(textOf("Population"), "Population 36");
  const QImage picture = window_->board().grab().toImage();
  const Rect area = start.pattern.bounds();
  for (Coord y = area.top; y < area.bottom; ++y) {
    for (Coord x = area.left; x < area.right; ++x) {
      ASSERT_EQ(picture.pixelColor(positionOf({x, y}) * window_->devicePixelRatio()),
                start.pattern.state({x, y}) != 0 ? theme().cell : theme().board)
          << Point{x, y};
    }
  }
}

TEST_F(BoardTest, KeysStepRunStopAndReset) {
  const Board start{{}, cells(kRPentomino)};
  launchWith(start);
  press("Space");
  EXPECT_EQ(board(), advanced(start, 1));
  for (int notch = 0; notch < 4; ++notch) press("+");
  press("Tab");
  EXPECT_EQ(board(), advanced(start, 9));
  press("Return");
  waitUntil([&] { return status().generation > 50; });
  press("Esc");
  const Board stopped = board();
  EXPECT_FALSE(status().running);
  EXPECT_EQ(stopped, advanced(start, stopped.generation));
  press("Ctrl+R");
  EXPECT_EQ(board(), start);
  EXPECT_FALSE(window_->isWindowModified());
}

TEST_F(BoardTest, ThePencilDrawsWithoutGapsAndShowsAtOnce) {
  launchWith({});
  drag({-6, 2}, {6, 2});
  EXPECT_EQ(status().totals.population, 0);  // no frame has come yet
  EXPECT_EQ(colourAt({3, 2}), theme().cell);
  EXPECT_EQ(board().pattern, cells("13o!", {-6, 2}));
  EXPECT_EQ(colourAt({3, 2}), theme().cell);
  EXPECT_TRUE(window_->isWindowModified());
}

TEST_F(BoardTest, ThePencilErasesIfItStartsOnALiveCell) {
  launchWith({{}, cells("5o$5o$5o!")});
  drag({0, 0}, {4, 4});
  EXPECT_EQ(board().pattern, cells("b4o$ob3o$2ob2o!"));
  EXPECT_EQ(colourAt({1, 1}), theme().board);
}

TEST_F(BoardTest, ThePencilWorksWhileTheBoardRunsOnOpenCl) {
  launchWith({Laws::parse("B/S012345678"), {}},
             {EngineKind::OpenCl});  // a rule that changes nothing
  press("Return");
  waitUntil([&] { return status().generation > 0; });
  drag({0, -3}, {0, 3});
  EXPECT_EQ(board().pattern, Pattern::filled({0, -3, 1, 4}));
  EXPECT_TRUE(status().running);
}

TEST_F(BoardTest, ABoundedGridShowsItsEdgeAndStopsThePencil) {
  launchWith({Laws::parse("B3/S23:P10,6"), {}});
  drag({2, 0}, {8, 0});
  EXPECT_EQ(board().pattern, cells("3o!", {2, 0}));
  EXPECT_EQ(colourAt({4, 1}), theme().board);
  EXPECT_EQ(colourAt({5, 1}), theme().outsideGrid);
}

TEST_F(BoardTest, TheWheelZoomsAboutThePointer) {
  launchWith({{}, cells(kGosperGun)});
  const QPoint pointer = positionOf({35, 2});
  const double before = window_->board().zoomFactor();
  turnWheel(pointer, 2);
  EXPECT_GT(window_->board().zoomFactor(), before);
  EXPECT_EQ(window_->board().camera().cellAt(pointer * window_->devicePixelRatio()),
            (Point{35, 2}));
  EXPECT_EQ(colourAt({35, 2}), theme().cell);
}

TEST_F(BoardTest, ALoneCellStaysVisibleZoomedOut) {
  launchWith({{}, patternOf({{0, 0}, {3'000'000, 1'000'000}})});
  const QImage picture = window_->board().grab().toImage();
  const QPoint near = window_->board().camera().pixelOf({0, 0}).toPoint();
  int contrast = 0;
  for (int index = 0; index < 25; ++index) {
    const QColor colour = picture.pixelColor(near + QPoint(index % 5 - 2, index / 5 - 2));
    contrast = std::max(contrast, std::abs(colour.lightness() - theme().board.lightness()));
  }
  EXPECT_GT(contrast, 20);
}

TEST_F(BoardTest, PanningMovesTheViewAndFitBringsItBack) {
  launchWith({{}, cells(kGlider)});
  const QPoint home = positionOf({0, 0});
  const QPoint target = positionOf({3, 2});
  drag({0, 0}, {3, 2}, Qt::MiddleButton);
  EXPECT_EQ(positionOf({0, 0}), target);
  press("F5");
  drag({0, 0}, {-3, -2});
  EXPECT_EQ(positionOf({0, 0}), home);
  press("Right");
  EXPECT_LT(positionOf({0, 0}).x(), home.x());
  press("F");
  EXPECT_EQ(positionOf({0, 0}), home);
  EXPECT_EQ(board().pattern, cells(kGlider));
}

TEST_F(BoardTest, KeepFittingFollowsAGlider) {
  launchWith({{}, cells(kGlider)});
  press("T");
  window_->document().runner().step(4000);
  settle();
  settle();
  EXPECT_EQ(colourAt({1001, 1000}), theme().cell);
}

}  // namespace
}  // namespace lifescope::test
