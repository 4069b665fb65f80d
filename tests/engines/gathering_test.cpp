#include <gtest/gtest.h>

#include "core/engines/spot_check.hpp"
#include "tests/engines/variants.hpp"
#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

/// Ships that leave, islands that are far apart, and two that are only just apart.
TEST(Gathering, ScatteredCellsStepAsTheReferenceDoesInLittleMemory) {
  for (const char* rule : {"R5,C0,M1,S34..58,B34..45,NM", "R2,C3,S2-5,B4,NN", "B4/S345L"}) {
    SCOPED_TRACE(rule);
    Board board{Laws::parse(rule), {}};
    for (const Point place : {Point{0, 0}, {211, 7}, {-1'000'001, 999'998}, {Coord{1} << 50, -3}})
      board.pattern = board.pattern.united(
          soup(30, 30, static_cast<std::uint64_t>(place.y), 0.5).translated(place));
    const auto engine = makeEngine({EngineKind::Cpu}, {.host = 16 << 20});
    require(engine->load(board));
    for (const Generation count : {1, 30, 17}) {
      require(engine->advance(count, {}));
      board = advanced(board, count);
      ASSERT_EQ(engine->pattern(), board.pattern);
      EXPECT_EQ(engine->totals(), (Totals{board.pattern.population(), board.pattern.bounds()}));
      const Edit edit{Pattern::filled({0, 0, 5, 5}),
                      soup(20, 20, count).translated({static_cast<Coord>(count) << 30, 0})};
      require(engine->apply(edit));
      board.pattern = edit.appliedTo(board.pattern);
    }
  }
}

TEST(Gathering, AVastTorusCostsOnlyItsCellsEvenAtItsCorner) {
  for (const char* text : {"R5,C0,M1,S34..58,B34..45,NM:T1000001,3001", "B4/S345L:T1000002,4000",
                           "R2,C2,S3-6,B4-5,NN:T0,900000"}) {
    SCOPED_TRACE(text);
    Board board{Laws::parse(text), {}};
    const auto engine = makeEngine({EngineKind::Cpu}, {.host = 16 << 20});
    require(engine->load(board));
    const Rect area = board.laws.grid.area();
    const Point corner{std::max<Coord>(area.left, -500'001), area.top};
    const Edit edit{{}, soup(40, 40, 1, 0.5).translated(corner + Point{20, 20})};
    require(engine->apply(edit));
    require(engine->advance(40, {}));
    board.pattern = edit.drawn;
    EXPECT_EQ(engine->pattern(), advanced(board, 40).pattern);
  }
}

TEST(Gathering, ADeviceGathersTooAndCanStillBeChecked) {
  Board board{Laws::parse("R5,C0,M1,S34..58,B34..45,NM"), soup(30, 30, 1, 0.5)};
  board.pattern = board.pattern.united(board.pattern.translated({1'000'000, -999'999}));
  const auto engine = makeEngine(EngineId::on(inventory().find("")), {.device = 16 << 20});
  require(engine->load(board));
  for (int generation = 0; generation < 14; ++generation) {
    const Preview preview = engine->preview(1, 1, 0).value();
    EXPECT_EQ(preview.before, board.pattern);
    spotCheck(*engine, board.laws, preview);
    require(engine->advance(1, {}));
    board = advanced(board, 1);
    EXPECT_EQ(preview.after, board.pattern);
  }
  EXPECT_FALSE(board.pattern.empty());
}

TEST(Gathering, CellsThatOutgrowTheBudgetAreKept) {
  const Board board{Laws::parse("R5,C0,M1,S34..58,B34..45,NM"), soup(30, 30, 1, 0.5)};
  const auto engine = makeEngine({EngineKind::Cpu}, {.host = 1 << 20});
  require(engine->load(board));
  EXPECT_TRUE(engine->apply({{}, soup(3000, 3000).translated({100'000, 0})}));
  EXPECT_EQ(engine->totals().population, board.pattern.population());
  require(engine->advance(3, {}));
  EXPECT_EQ(engine->pattern(), advanced(board, 3).pattern);
}

TEST(Gathering, ShipsThatPartOrMeetAreFollowed) {
  const Laws life = Laws::parse("R1,C0,M0,S2..3,B3..3,NM");
  const Pattern ships = cells(kGlider, {-900, -900})
                            .united(cells("3o$o$bo!", {900, 901}))
                            .united(cells("3o$o$bo!", {-1000, -1000}));
  const auto engine = makeEngine({EngineKind::Cpu}, {.host = 8 << 20});
  require(engine->load({life, ships}));
  require(engine->advance(40'000, {}));
  EXPECT_EQ(engine->pattern(), advanced({{}, ships}, 40'000, {EngineKind::HashLife}).pattern);
}

}  // namespace
}  // namespace lifescope::test
