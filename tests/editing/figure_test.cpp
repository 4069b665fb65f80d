#include "core/editing/figure.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

using enum Figure::Shape;
using Kind = Symmetry::Kind;

TEST(Figure, SmallShapesAreWhatOneWouldDrawByHand) {
  EXPECT_EQ((Figure{Line, {0, 0}, {5, 2}}.cells()), cells("2o$2b2o$4b2o!"));
  EXPECT_EQ((Figure{Rectangle, {3, 2}, {0, 0}}.cells()), cells("4o$o2bo$4o!"));
  EXPECT_EQ((Figure{Rectangle, {3, 2}, {0, 0}, 1, true}.cells()), cells("4o$4o$4o!"));
  EXPECT_EQ((Figure{Ellipse, {0, 0}, {4, 4}}.cells()), cells("b3o$o3bo$o3bo$o3bo$b3o!"));
  EXPECT_EQ((Figure{Ellipse, {0, 0}, {3, 3}, 1, true}.cells()), cells("b2o$4o$4o$b2o!"));
  EXPECT_EQ((Figure{Line, {1, 1}, {3, 1}, 3}.cells()), cells("b3o$5o$b3o!"));
}

RC_GTEST_PROP(Figure, AnEllipseTouchesItsBoxAndIsTheEdgeOfTheFilledOne, (unsigned seed)) {
  Random random(seed);
  const Point to{between(random, -90, 90), between(random, -90, 90)};
  const Pattern edge = Figure{Ellipse, {}, to}.cells();
  const Pattern area = Figure{Ellipse, {}, to, 1, true}.cells();
  Pattern inside = area;
  for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
    inside = inside.within(area.translated(way));
  RC_ASSERT(edge == area.without(inside));
  RC_ASSERT(edge.bounds() == boxOf({}, to));
  RC_ASSERT(turned(edge, kHalfTurn, edge.bounds()) == edge);
}

RC_GTEST_PROP(Figure, AWideLineIsTheBrushAtEachOfItsCells, (unsigned seed)) {
  Random random(seed);
  const Point to{between(random, -20, 20), between(random, -20, 20)};
  const Coord brush = between(random, 2, 12);
  const Pattern thin = Figure{Line, {}, to}.cells();
  const Pattern dab = Figure{Line, {}, {}, brush}.cells();
  Pattern expected;
  for (Coord y = -20; y <= 20; ++y) {
    for (Coord x = -20; x <= 20; ++x) {
      if (thin.state({x, y}) != 0) expected = expected.united(dab.translated({x, y}));
    }
  }
  RC_ASSERT((Figure{Line, {}, to, brush}.cells() == expected));
}

TEST(Figure, ZoomedOutALineIsExactAndThenDotted) {
  EXPECT_EQ((Figure{.from = {0, 5}, .to = {79'999, 5}, .level = 6}.cells()),
            Pattern::filled({0, 5, 80'000, 6}));
  const Coord pixel = Coord{1} << 50;
  const Figure far{.from = {0, 0}, .to = {999 * pixel, 0}, .level = 50};
  EXPECT_EQ(far.cells().population(), 1000);
  EXPECT_EQ(far.pixels(), Pattern::filled({0, 0, 1000 * pixel, pixel}));
}

TEST(Figure, AnyShapeCanSpanTheUniverse) {
  const Point last{kCoordLimit - 1, kCoordLimit - 1};
  for (const Figure::Shape shape : {Line, Rectangle, Ellipse}) {
    for (const bool filled : {false, true}) {
      const Figure figure{shape, kUniverse.topLeft(), last, 3, filled, {}, 55};
      EXPECT_EQ(figure.pixels().bounds(), kUniverse);
      EXPECT_FALSE(figure.cells().empty());
    }
  }
}

TEST(Figure, ALassoTakesItsOutlineAndAllThatItGoesRound) {
  EXPECT_EQ(lassoOf(std::vector<Point>{{0, 0}, {3, 0}, {0, 3}}), cells("4o$3o$2o$o!"));
  const std::vector<Point> twiceRound{{0, 0}, {4, 0}, {4, 3}, {0, 3},
                                      {0, 0}, {4, 0}, {4, 3}, {0, 3}};
  EXPECT_EQ(lassoOf(twiceRound), Pattern::filled({0, 0, 5, 4}));
  const std::vector<Point> cup{{0, 0}, {1, 0}, {1, 2}, {4, 2}, {4, 0}, {5, 0}, {5, 3}, {0, 3}};
  EXPECT_EQ(lassoOf(cup), cells("2o2b2o$2o2b2o$6o$6o!"));
}

TEST(Symmetry, RepeatsAStrokeAboutACellOrACorner) {
  const Pattern dot = cells("o!", {2, 1});
  const auto images = [&](Kind kind, const Rect& frame) {
    return Symmetry(kind, frame).completed(dot);
  };
  const Rect origin{0, 0, 1, 1};
  EXPECT_EQ(images(Kind::None, origin), dot);
  EXPECT_EQ(images(Kind::LeftRight, origin), patternOf({{2, 1}, {-2, 1}}));
  EXPECT_EQ(images(Kind::TopBottom, {-3, -3, 3, 3}), patternOf({{2, 1}, {2, -2}}));
  EXPECT_EQ(images(Kind::HalfTurn, origin), patternOf({{2, 1}, {-2, -1}}));
  EXPECT_EQ(images(Kind::BothMirrors, origin), patternOf({{2, 1}, {-2, 1}, {2, -1}, {-2, -1}}));
  EXPECT_EQ(images(Kind::QuarterTurn, origin), patternOf({{2, 1}, {-1, 2}, {-2, -1}, {1, -2}}));
  EXPECT_EQ(images(Kind::Eightfold, origin).population(), 8);
}

}  // namespace
}  // namespace lifescope::test
