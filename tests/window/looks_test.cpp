#include <gmock/gmock.h>

#include <QColorDialog>
#include <QTest>

#include "app/theme/state_colours.hpp"
#include "core/board/states.hpp"
#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

class LooksTest : public WindowTest {
 protected:
  int pixelsIn(const QColor& colour) {
    settle();
    const QImage picture = window_->board().picture();
    const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
    return static_cast<int>(
        std::count(pixels, pixels + picture.sizeInBytes() / sizeof(QRgb), colour.rgb()));
  }

  ui::Theme theme() { return window_->board().theme(); }
  void zoomTo(double zoom) { window_->board().navigator().place({}, zoom); }
};

TEST_F(LooksTest, ALoneGliderIsCrispAndBrightAtAnyZoom) {
  launchWith({{}, cells(kGlider, {7, 7})});
  for (const double zoom : {1.3, 0.7, 0.49, 0.3, 0.11, 1e-3, 3e-9}) {
    zoomTo(zoom);
    const int bright = pixelsIn(theme().cell);
    const QSize size = window_->board().picture().size();
    EXPECT_GE(bright, window_->devicePixelRatio() > 1 ? 4 : 1) << zoom;
    EXPECT_EQ(bright + pixelsIn(theme().board), size.width() * size.height()) << zoom;
  }
}

TEST_F(LooksTest, ZoomedOutStatesKeepTheirColoursAndACrowdIsShaded) {
  const Laws laws = Laws::parse("LifeHistory");
  launchWith({laws, inState(cells("o!", {-900, 0}), 4)
                        .united(inState(cells("o!", {900, 0}), 5))
                        .united(soup(400, 400, 1, 0.2))});
  zoomTo(1.0 / 16);
  for (const int state : {4, 5})
    EXPECT_GE(pixelsIn(ui::stateColours(laws.rule, theme()).at(state)), 1) << state;
  EXPECT_NE(colourAt({}), theme().cell);
  EXPECT_NE(colourAt({}), theme().board);
}

TEST_F(LooksTest, ColoursAreKeptForTheirRule) {
  const Board highLife{Laws::parse("B36/S23"), cells("2o$2o!")};
  launchWith(highLife);
  trigger("Colours of the Rule…");
  awaitDialog();
  clickButton("Change…");
  auto& picker = *window_->findChild<QColorDialog*>();
  picker.setCurrentColor(Qt::red);
  picker.accept();
  clickButton("Keep the Colours");
  awaitNoDialog();
  EXPECT_EQ(colourAt({}), QColor(Qt::red));
  launchWith(highLife);
  EXPECT_EQ(colourAt({}), QColor(Qt::red));
  window_->document().setLaws({});
  settle();
  EXPECT_NE(colourAt({}), QColor(Qt::red));
}

TEST_F(LooksTest, GridLinesCanBeSwitchedOffForGood) {
  launchWith({});
  const QSize size = window_->board().picture().size();
  EXPECT_LT(pixelsIn(theme().board), size.width() * size.height());
  press("G");
  launchWith({});
  EXPECT_EQ(pixelsIn(theme().board), size.width() * size.height());
}

TEST_F(LooksTest, ByAgeNewbornCellsDifferFromOldOnes) {
  launchWith({{}, cells("3o!")});
  press("Shift+C");
  press("Space");
  settle();
  EXPECT_EQ(colourAt({1, 0}), theme().cell);
  EXPECT_NE(colourAt({1, 1}), theme().cell);
  EXPECT_NE(colourAt({1, 1}), theme().board);
}

TEST_F(LooksTest, AMapAppearsWhileThePatternIsPartlyOutOfViewAndMovesTheView) {
  launchWith({{}, soup(2000, 1000)});
  EXPECT_THROW(find<QWidget>("Map"), std::runtime_error);
  zoomTo(8);
  settle();
  auto& map = find<QWidget>("Map");
  QTest::mouseClick(&map, Qt::LeftButton, {}, {map.width() * 3 / 4, map.height() / 2});
  const ui::Camera& camera = window_->board().camera();
  EXPECT_TRUE((Rect{400, -100, 700, 100}).contains(camera.cellAt(camera.middle())));
  EXPECT_EQ(board().pattern, soup(2000, 1000));
  press("F");
  settle();
  EXPECT_FALSE(map.isVisible());
}

TEST_F(LooksTest, LifeViewersCommandsSetUpTheirOwnTabAndAreSavedAgain) {
  launchWithText(
      "#C [[ ZOOM 5 X 20 Y -4 GPS 7 STEP 4 THEME Golly GRID OFF AUTOSTART ]]\nx = 3, y = "
      "3\nbo$2bo$3o!");
  const ui::Camera& camera = window_->board().camera();
  EXPECT_EQ(window_->board().zoomFactor(), 5);
  EXPECT_EQ(camera.cellAt(camera.middle()), (Point{21, -3}));
  EXPECT_EQ(theme().board, QColor(48, 48, 48));
  EXPECT_FALSE(window_->board().look().gridLines);
  EXPECT_TRUE(status().running);
  EXPECT_EQ(window_->document().speed(), 7);
  EXPECT_EQ(window_->document().stepSize().generations(), 4U);
  press("Ctrl+S");
  settle();
  EXPECT_THAT(contentsOf(folder_ / "start.rle"), testing::HasSubstr("[[ ZOOM 5"));
  press("Ctrl+N");
  EXPECT_EQ(window_->board().look(), ui::Look{});
  EXPECT_EQ(window_->document().speed(), 30);
}

}  // namespace
}  // namespace lifescope::test
