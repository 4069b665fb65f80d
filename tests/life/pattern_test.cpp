#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <map>

#include "core/life/pattern_builder.hpp"
#include "core/life/soup.hpp"
#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

/// The plainest model of a pattern: its cells that are not in state 0, by (y, x).
using Model = std::map<std::pair<Coord, Coord>, State>;

Coord anyCoord() {
  return *rc::gen::resize(100, rc::gen::inRange<Coord>(-150, 150));
}

Model anyModel() {
  Model model;
  for (int count = *rc::gen::inRange(0, 200); count > 0; --count) {
    model[{anyCoord(), anyCoord()}] = *rc::gen::element<State>(1, 1, 2, 5, 255);
  }
  return model;
}

Pattern build(const Model& model, Point offset = {}) {
  PatternBuilder builder;
  for (const auto& [cell, state] : model)
    builder.set(Point{cell.second, cell.first} + offset, state);
  return std::move(builder).build();
}

RC_GTEST_PROP(Pattern, HoldsWhatWasSet, ()) {
  const Model model = anyModel();
  const Pattern pattern = build(model);
  Rect bounds;
  for (const auto& [cell, state] : model) {
    RC_ASSERT(pattern.state({cell.second, cell.first}) == state);
    bounds = bounds.united(Rect::at({cell.second, cell.first}, 1, 1));
  }
  RC_ASSERT(static_cast<std::size_t>(pattern.population()) == model.size());
  RC_ASSERT(pattern.bounds() == bounds);
}

RC_GTEST_PROP(Pattern, Translates, ()) {
  const Model model = anyModel();
  const Point offset =
      Point{anyCoord(), anyCoord()} * *rc::gen::element<Coord>(1, 64, 1'000'000'007);
  RC_ASSERT(build(model).translated(offset) == build(model, offset));
}

RC_GTEST_PROP(Pattern, UnitesSubtractsAndClips, ()) {
  const Model base = anyModel();
  Model top = anyModel();
  if (!base.empty()) top[base.begin()->first] = 3;
  const Rect area{anyCoord(), anyCoord(), anyCoord(), anyCoord()};

  Model united = top;
  united.insert(base.begin(), base.end());
  Model without = base;
  std::erase_if(without, [&](const auto& entry) { return top.contains(entry.first); });
  Model clipped = base;
  std::erase_if(clipped, [&](const auto& entry) {
    return !area.contains(Point{entry.first.second, entry.first.first});
  });

  RC_ASSERT(build(base).united(build(top)) == build(united));
  RC_ASSERT(build(base).without(build(top)) == build(without));
  RC_ASSERT(build(base).clipped(area) == build(clipped));
}

TEST(Pattern, TellsApartPatternsOfEqualPopulation) {
  EXPECT_NE(cells("obo!"), cells("2o!"));
  EXPECT_NE(cells("o!"), cells("o!", {64, 0}));
  EXPECT_NE(build({{{0, 0}, 1}}), build({{{0, 0}, 3}}));
}

TEST(Pattern, NeverExpandsWhatIsShared) {
  const Coord side = Coord{1} << 59;
  const Pattern solid = Pattern::filled(Rect::at({-3, 5}, side, side));
  EXPECT_EQ(solid.population(), Population{1} << 118);
  EXPECT_EQ(solid.translated({3, -5}), Pattern::filled({0, 0, side, side}));
  EXPECT_EQ(solid.without(cells("o!", {99, 99})).population(), solid.population() - 1);
}

TEST(Pattern, EndsAtTheUniverse) {
  const Pattern corner = cells("o!", {kCoordLimit - 1, -kCoordLimit});
  EXPECT_EQ(corner.bounds(), Rect::at({kCoordLimit - 1, -kCoordLimit}, 1, 1));
  EXPECT_THROW(corner.translated({1, 0}), BeyondUniverse);
  EXPECT_THROW(patternOf({{kCoordLimit, 0}}), BeyondUniverse);
}

TEST(Frame, ShadesEachPixelByItsCells) {
  const Pattern pattern = soup(300, 200).united(cells("o!", {400, -300}));
  for (int level = 0; level <= 9; ++level) {
    const Viewport viewport{Rect{-131, -333, 420, 77}.blocks(level), level};
    const Frame frame = render(pattern, viewport);
    const Coord side = Coord{1} << level;
    for (Coord y = viewport.pixels.top; y < viewport.pixels.bottom; y += 3) {
      for (Coord x = viewport.pixels.left; x < viewport.pixels.right; ++x) {
        Coord count = 0;
        for (Coord cell = 0; cell < side * side; ++cell) {
          count += pattern.state({x * side + cell % side, y * side + cell / side});
        }
        const Coord expected = level == 0 || count == 0 ? count : 1 + count * 254 / (side * side);
        ASSERT_EQ(frame.at({x, y}), expected) << "level " << level << " at " << Point{x, y};
      }
    }
  }
}

TEST(Frame, ByStateAPixelHasTheLowestStateInItsSquare) {
  Random random(3);
  PatternBuilder builder;
  std::map<std::pair<Coord, Coord>, State> states;
  for (int count = 0; count < 900; ++count)
    states[{between(random, -200, 200), between(random, -150, 150)}] =
        static_cast<State>(between(random, 2, 255));
  for (const auto& [cell, state] : states) builder.set({cell.first, cell.second}, state);
  const Pattern pattern = std::move(builder).build();
  for (int level = 1; level <= 9; ++level) {
    const Viewport viewport{pattern.bounds().blocks(level), level, true};
    Frame expected(viewport);
    for (const auto& [cell, state] : states) {
      const Point at = Point{cell.first >> level, cell.second >> level} - viewport.pixels.topLeft();
      State& lowest = expected.bytes[at.y * viewport.pixels.width() + at.x];
      lowest = lowest == 0 ? state : std::min(lowest, state);
    }
    EXPECT_TRUE(render(pattern, viewport) == expected) << level;
  }
}

TEST(Frame, KeepsALoneCellVisibleAndASolidOneFull) {
  EXPECT_EQ(render(cells("o!", {-1, 0}), {{-2, -2, 2, 2}, 58}).at({-1, 0}), 1);
  EXPECT_EQ(render(Pattern::filled(kUniverse), {{-2, -2, 2, 2}, 61}).at({0, 0}), 255);
}

TEST(Soup, IsTheSameOnEveryMachine) {
  EXPECT_EQ((Soup{4096, 4096}.pattern().population()), 8'385'592);
  EXPECT_EQ(soup(100, 37, 7), soup(300, 300, 7).clipped(Rect::centred(100, 37)));
  EXPECT_NE(soup(100, 37, 7), soup(100, 37, 8));
}

TEST(Soup, FollowsItsDensity) {
  EXPECT_TRUE(soup(101, 37, 1, 0).empty());
  EXPECT_EQ(soup(101, 37, 1, 1), Pattern::filled({-50, -18, 51, 19}));
  EXPECT_NEAR(static_cast<double>(soup(1000, 1000, 1, 0.3).population()), 300'000, 2000);
}

TEST(Soup, RefusesBadSizes) {
  EXPECT_EQ(Soup::ofSize("100X37").height, 37);
  EXPECT_THAT(errorOf([] { Soup::ofSize("0x5"); }), HasSubstr("not a size"));
  EXPECT_THAT(errorOf([] { soup(1'000'000, 1'000'000); }), HasSubstr("too large"));
}

}  // namespace
}  // namespace lifescope::test
