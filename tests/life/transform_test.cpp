#include "core/life/transform.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/life/pattern_builder.hpp"
#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

Rect anyFrame(Random& random) {
  return Rect::at({between(random, -200, 200), between(random, -200, 200)}, between(random, 1, 150),
                  between(random, 1, 150));
}

Pattern anyCellsIn(const Rect& frame, Random& random) {
  PatternBuilder builder;
  for (int count = 0; count < 100; ++count) {
    builder.set({between(random, frame.left, frame.right - 1),
                 between(random, frame.top, frame.bottom - 1)},
                static_cast<State>(between(random, 1, 5)));
  }
  return std::move(builder).build();
}

RC_GTEST_PROP(Transform, TurnsEveryCellWithItsFrame,
              (unsigned seed, bool swaps, bool flipsX, bool flipsY)) {
  Random random(seed);
  const Rect frame = anyFrame(random);
  const Pattern pattern = anyCellsIn(frame, random);
  const Orientation orientation{swaps, flipsX, flipsY};
  const Rect place = orientation.placeOf(frame);
  PatternBuilder expected;
  for (Coord y = 0; y < frame.height(); ++y) {
    for (Coord x = 0; x < frame.width(); ++x) {
      const Point to = swaps ? Point{y, x} : Point{x, y};
      expected.set({flipsX ? place.right - 1 - to.x : place.left + to.x,
                    flipsY ? place.bottom - 1 - to.y : place.top + to.y},
                   pattern.state(frame.topLeft() + Point{x, y}));
    }
  }
  RC_ASSERT(turned(pattern, orientation, frame) == std::move(expected).build());
}

RC_GTEST_PROP(Transform, FourTurnsComeBackToTheSamePlace, (unsigned seed)) {
  Random random(seed);
  Rect frame = anyFrame(random);
  const Pattern start = anyCellsIn(frame, random);
  Pattern pattern = start;
  for (int turn = 0; turn < 4; ++turn) {
    pattern = turned(pattern, kClockwise, frame);
    frame = kClockwise.placeOf(frame);
  }
  RC_ASSERT(pattern == start);
}

TEST(Transform, ClockwiseIsAsOnAClock) {
  EXPECT_EQ(turned(cells("3o$o!"), kClockwise, {0, 0, 3, 3}), cells("b2o$2bo$2bo!"));
}

TEST(Transform, NeverExpandsWhatIsShared) {
  const Rect wide{-(Coord{1} << 60), -5, Coord{1} << 60, (Coord{1} << 59) + 7};
  EXPECT_EQ(turned(Pattern::filled(wide), kClockwise, wide),
            Pattern::filled(kClockwise.placeOf(wide)));
}

TEST(Transform, MagnifiesEachCellToASquare) {
  const Pattern small = soup(70, 9).united(Pattern::filled({-20, 0, 20, 20}));
  for (const int level : {1, 3, 6, 7, 40}) {
    const Coord side = Coord{1} << level;
    Pattern expected;
    for (Coord y = -5; y < 20; ++y) {
      for (Coord x = -35; x < 35; ++x) {
        if (small.state({x, y}) != 0)
          expected = expected.united(Pattern::filled(Rect::at(Point{x, y} * side, side, side)));
      }
    }
    EXPECT_TRUE(magnified(small, level) == expected) << level;
  }
}

RC_GTEST_PROP(Pattern, TheEditBetweenTwoTurnsOneIntoTheOther, (unsigned seed)) {
  Random random(seed);
  const Rect frame = Rect::at({-6, -6}, between(random, 1, 100), 12);
  const Pattern from = anyCellsIn(frame, random);
  const Pattern to = anyCellsIn(frame, random);
  RC_ASSERT(Edit::between(from, to).appliedTo(from) == to);
  RC_ASSERT(Edit::between(from, from.translated({1, 0}).translated({-1, 0})).drawn.empty());
  RC_ASSERT(from.within(to) == from.without(from.without(to)));
}

}  // namespace
}  // namespace lifescope::test
