#include <gmock/gmock.h>

#include "core/formats/viewer_commands.hpp"

namespace lifescope::test {
namespace {

using formats::ViewerCommands;
using testing::ElementsAre;

TEST(ViewerCommands, AreReadAcrossLinesAndLeftOutOfTheProse) {
  const ViewerCommands commands =
      ViewerCommands::in({"A gun. [[ ZOOM -4 X 10.5 Y -3 ]] It fires.", "", "[[ THEME LifeHistory",
                          "GPS 12 STEP 30 GRID AUTOSTART ]]", "See [[Gosper glider gun]]."});
  EXPECT_EQ(commands.zoom, 0.25);
  EXPECT_EQ(commands.x, 10.5);
  EXPECT_EQ(commands.y, -3);
  EXPECT_EQ(commands.stepsPerSecond, 12);
  EXPECT_EQ(commands.step, 30);
  EXPECT_EQ(commands.theme, "lifehistory");
  EXPECT_EQ(commands.gridLines, true);
  EXPECT_TRUE(commands.autostart);
  EXPECT_THAT(commands.prose, ElementsAre("A gun.  It fires.", "", "See [[Gosper glider gun]]."));
}

TEST(ViewerCommands, LabelsColoursLaterWaypointsAndNonsenseArePassedOver) {
  const ViewerCommands commands = ViewerCommands::in(
      {R"([[ Z 8 LABEL 1 2 3 "AUTOSTART X 7" COLOR GRID 1 2 3 Y nan GPS 0 STEP -2 X ]])",
       "[[ T 100 ZOOM 2 X 50 GPS 5"});
  EXPECT_EQ(commands.zoom, 8);
  EXPECT_FALSE(commands.x || commands.y || commands.stepsPerSecond || commands.step ||
               commands.gridLines || commands.autostart);
  EXPECT_THAT(commands.prose, ElementsAre());
}

}  // namespace
}  // namespace lifescope::test
