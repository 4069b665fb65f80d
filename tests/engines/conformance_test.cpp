// One suite holds every engine to the reference, and a few known results hold the reference.

#include <fmt/format.h>

#include <future>

#include "core/engines/spot_check.hpp"
#include "tests/engines/variants.hpp"
#include "tests/support/rules.hpp"

namespace lifescope::test {
namespace {

/// Those of a whole board's cells that lie in the part.
Pattern shownBy(const Preview& part, const Pattern& cells) {
  return cells.clipped(part.area).without(Pattern::filled(part.hole));
}

TEST(Reference, GivesKnownResults) {
  EXPECT_EQ(advanced({{}, cells(kGlider)}, 4).pattern, cells(kGlider, {1, 1}));
  EXPECT_EQ(advanced({{}, cells(kRPentomino)}, 1103).pattern.population(), 116);
  // A glider is back after crossing a 12 x 8 torus twice one way and three times the other.
  EXPECT_EQ(advanced({Laws::parse("B3/S23:T12,8"), cells(kGlider)}, 96).pattern, cells(kGlider));
  EXPECT_EQ(advanced({Laws::parse("B3/S23:P12,12"), cells(kGlider)}, 96).pattern,
            cells("2o$2o!", {4, 4}));
  // On a torus of one cell, a cell is all eight of its own neighbours.
  EXPECT_EQ(advanced({Laws::parse("B/S8:T1,1"), cells("o!")}, 3).pattern, cells("o!"));
}

Coord awkwardSide(Random& random) {
  constexpr std::array<Coord, 20> kSides{1,  2,  3,  7,  8,   9,   15,  31,  32,  33,
                                         37, 63, 64, 65, 100, 112, 127, 128, 129, 200};
  return kSides[random() % kSides.size()];
}

Grid randomGrid(Random& random) {
  const Coord width = awkwardSide(random);
  const Coord height = awkwardSide(random);
  constexpr std::array kForms{
      "T{0},{1}",    "T{0},{1}",    "P{0},{1}", "P{0},{1}", "T{0}{2:+},{1}", "T{0},{1}{2:+}",
      "T0,{1}",      "T{0},0",      "P0,{1}",   "P{0},0",   "K{0}*,{1}",     "K{0},{1}*",
      "K{0}*+1,{1}", "K{0},{1}*+1", "C{0},{1}", "S{0}",     "P0,0"};
  const char* form = kForms[random() % kForms.size()];
  return Grid::parse(fmt::format(fmt::runtime(form), width, height, between(random, -70, 70)));
}

class Conformance : public VariantTest {
 protected:
  Board randomBoard(const Rule& rule) {
    Grid grid = GetParam().takesBoundedGrids ? randomGrid(random_) : Grid();
    while ((GetParam().isDense && !grid.finite()) ||
           errorOf([&] { Laws{rule, grid}.check(); }) != "no error")
      grid = randomGrid(random_);
    const Coord side = grid.finite() ? 200 : awkwardSide(random_);
    return {{rule, grid}, soupFor(rule, side, side, random_()).clipped(grid.area()), random_() % 4};
  }

  void expectOnRandomBoards(const Rule& rule, int rounds) {
    for (int round = 0; round < rounds && !HasFailure(); ++round)
      expectReferenceRun(randomBoard(rule), randomCounts());
  }

  std::vector<Generation> randomCounts() {
    return {random_() % 3, random_() % 30, 8 * (random_() % 4), random_() % 10};
  }

  static Laws laws(const std::string& grid) {
    return Laws::parse(GetParam().takesBoundedGrids ? "B3/S23:" + grid : "B3/S23");
  }

  Random random_{2026};
};

TEST_P(Conformance, LifeOnRandomGrids) {
  expectOnRandomBoards({}, 100);
}

TEST_P(Conformance, RandomRulesOnRandomGrids) {
  const int rules = GetParam().buildsKernels ? 3 : 60;
  for (int index = 0; index < rules; ++index) {
    // In turn: without B0, with a background that strobes, and with one that stays alive.
    NearTable rule =
        *randomRule(random_, index < 3 ? Family::Counts : kFamilies.at(index / 3 % 3)).table();
    rule.transitions[0] = index % 3 != 0;
    rule.transitions[kArrangements - 1] = index % 3 == 2;
    expectOnRandomBoards(Rule::of(rule), 120 / rules);
  }
}

TEST_P(Conformance, ACopyPutAsideOutlastsStepsEditsAndItsEngine) {
  for (const char* laws : {"B3/S23", "B3/S23:T300,200", "23/3/4"}) {
    const Board start{Laws::parse(laws), soup(200, 200)};
    auto engine = GetParam().make();
    if (!start.laws.grid.unbounded() && !GetParam().takesBoundedGrids) continue;
    require(engine->load(start));
    require(engine->advance(9, {}));
    const std::function<Pattern()> copy = engine->copyAside();
    require(engine->apply({Pattern::filled({-90, -90, 90, 90}), {}}));
    require(engine->advance(17, {}));
    engine.reset();
    EXPECT_EQ(std::async(std::launch::async, copy).get(), advanced(start, 9).pattern);
  }
}

TEST_P(Conformance, EveryFamilyOfRangeOne) {
  expectOnRandomBoards(randomRule(random_, Family::Map), 15);
  expectOnRandomBoards(withStates(randomRule(random_, Family::Hexagonal), 5), 15);
  expectOnRandomBoards(Rule::parse("B36/S23History"), 15);
  if (GetParam().buildsKernels && !GetParam().isOnGpu) GTEST_SKIP() << "not for this variant";
  for (const Family family : kFamilies) {
    expectOnRandomBoards(randomRule(random_, family), 5);
    expectOnRandomBoards(
        withStates(randomRule(random_, family),
                   family == Family::Counts ? 256 : static_cast<int>(between(random_, 3, 20))),
        5);
  }
  expectOnRandomBoards(randomRule(random_, Family::Isotropic).withHistory(true), 5);
}

TEST_P(Conformance, TablesAsCircuitsAndAsLookups) {
  expectOnRandomBoards(Rule::parse("WireWorld"), 15);
  expectOnRandomBoards(randomTable(random_, "Moore", "rotate4", 29, 6), 15);
  expectOnRandomBoards(Rule::parse("Critters"), 10);
  if (GetParam().buildsKernels && !GetParam().isOnGpu) GTEST_SKIP() << "not for this variant";
  for (const char* rule : {"JvN29", "Hutton32", "LifeSuper", "B2/S34HInvestigator", "Sand",
                           "B3/S23|B36/S125", "B2-a/S12|B3/S2-i34q"})
    expectOnRandomBoards(Rule::parse(rule), 6);
  for (const char* neighbourhood : {"Moore", "hexagonal", "vonNeumann", "oneDimensional"}) {
    for (const int states : {2, 5, 70})
      expectOnRandomBoards(randomTable(random_, neighbourhood, "none", states, states < 9 ? 4 : 8),
                           5);
  }
}

TEST_P(Conformance, ATableTooLargeForACache) {
  const Rule rule = randomTable(random_, "vonNeumann", "rotate4", 16, 300);
  ASSERT_TRUE(rule.diagram()->isBetterFlat()) << rule.diagram()->entries.size();
  expectOnRandomBoards(rule, 3);
}

TEST_P(Conformance, LargerThanLife) {
  if (!GetParam().takesBoundedGrids) GTEST_SKIP() << "not for this variant";
  std::vector rules{randomWideRule(random_, 5, 'M', 0), randomWideRule(random_, 9, 'C', 6),
                    Rule::parse("R1,C4,S10-40,B20-50,NW77A31F9E2,0315")};
  if (!GetParam().buildsKernels || GetParam().isOnGpu) {
    rules.insert(rules.end(),
                 {randomWideRule(random_, 7, 'M', 3), randomWideRule(random_, 8, 'M', 0),
                  randomWideRule(random_, 3, 'N', 256), randomWideRule(random_, 33, 'M', 0),
                  Rule::parse("R2,C2,S2,4-9,11,B5,7-8"), Rule::parse("R2,C0,S3-6,B0-4,NN")});
    for (const char shape : std::string_view("2+X*#BDHA3G"))
      rules.push_back(randomWideRule(random_, static_cast<int>(between(random_, 1, 7)), shape, 0));
  }
  for (const Rule& rule : rules) {
    for (const char* form : {"T70,131", "T256,128", "P301,67", "P5,3", "T0,90", "T127,0", "P0,0"}) {
      const Grid grid = Grid::parse(form);
      if (grid.finite() != GetParam().isDense) continue;
      expectReferenceRun({{rule, grid}, soupFor(rule, 301, 131, random_()).clipped(grid.area())},
                         {1, 2, 9});
    }
  }
}

TEST_P(Conformance, Triangles) {
  if (!GetParam().takesBoundedGrids) GTEST_SKIP() << "not for this variant";
  const Rule rule = Rule::parse("B456/S34L");
  for (const char* form : {"T70,132", "P301,67", "T0,90", "P0,0"}) {
    const Grid grid = Grid::parse(form);
    if (grid.finite() != GetParam().isDense) continue;
    expectReferenceRun({{rule, grid}, soupFor(rule, 301, 131).clipped(grid.area())}, {1, 2, 9});
  }
}

TEST_P(Conformance, TheLongestRangeAndBirthFromNothing) {
  if (!GetParam().isDense) GTEST_SKIP() << "not for this variant";
  expectReferenceRun({Laws::parse("R500,C2,S9000-10500,B8500-10000:P700,40"), soup(700, 40)}, {1});
  expectReferenceRun({Laws::parse("R2,C0,M1,S3..12,B0..4,NN:P70,50"), soup(20, 20)}, {1, 4});
}

TEST_P(Conformance, EditsAndDrawsManyStates) {
  const Rule rule = Rule::parse("B36/S23History");
  Board board{{rule, laws("T301,203").grid}, soupFor(rule, 301, 203)};
  require(engine_->load(board));
  const Edit edit{Pattern::filled({-70, -9, 80, 30}), soupFor(rule, 20, 150, 2)};
  require(engine_->apply(edit));
  board.pattern = edit.appliedTo(board.pattern);
  require(engine_->advance(11, {}));
  expectShows(advanced(board, 11));
}

TEST_P(Conformance, BoardsOfManyBlocksAndWarps) {
  for (const char* grid : {"T9001,140", "P9001,140", "T8192,33", "T70,3001", "P1000,777",
                           "P240,200", "T240,31", "P8304,40"}) {
    const Rect area = Grid::parse(grid).area();
    expectReferenceRun({laws(grid), soup(area.width(), area.height())}, {17});
  }
}

TEST_P(Conformance, ALongRunThatSettles) {
  expectReferenceRun({laws("T300,260"), soup(60, 60, 5)}, {1000, 3, 500});
  expectReferenceRun({laws("P300,260"), soup(60, 60, 6)}, {1001, 512});
}

TEST_P(Conformance, ShipsCrossEdgesAndWakeAshThatSleeps) {
  for (const char* grid : {"T320,256", "T333+7,201", "P331,259"}) {
    Board board{laws(grid), {}};
    for (Coord x = -140; x < 140; x += 45) {
      const Point place{x, between(random_, -90, 90)};
      board.pattern = board.pattern.united(cells(kGlider, place))
                          .united(cells("2o$2o!", place + Point{-20, -5}))
                          .united(cells("3o!", place + Point{15, -9}));
    }
    expectReferenceRun(board, {400, 8, 896});
    board = advanced(board, 1304);
    if (const auto preview = engine_->preview(8, 64, 0)) {
      EXPECT_EQ(preview->after, advanced(board, preview->generations).pattern);
    }
    require(engine_->advance(16, {}));
    EXPECT_EQ(engine_->pattern(), advanced(board, 16).pattern);
  }
}

TEST_P(Conformance, EditsInTheMiddleOfARun) {
  for (int round = 0; round < 20 && !HasFailure(); ++round) {
    Board board = randomBoard({});
    require(engine_->load(board));
    for (int edits = 0; edits < 4; ++edits) {
      const Point at{between(random_, -90, 90), between(random_, -90, 90)};
      const Pattern erased = Pattern::filled(edits == 2 ? kUniverse : Rect::at(at, 70, 9));
      const Edit edit =
          Edit{erased, soup(20, 70, random_()).translated(at)}.clipped(board.laws.grid.area());
      require(engine_->apply(edit));
      board.pattern = edit.appliedTo(board.pattern);
      const Generation count = 8 * (random_() % 5) + random_() % 2;
      require(engine_->advance(count, {}));
      board = advanced(board, count);
      ASSERT_EQ(engine_->pattern(), board.pattern) << board;
    }
  }
}

TEST_P(Conformance, ARoundOfPatchesFindsAWrongCellAnywhere) {
  const Board board{Laws::parse(GetParam().takesBoundedGrids ? "B3/S23:K300*,200" : "B3/S23"),
                    soup(300, 200)};
  require(engine_->load(board));
  std::vector<Point> unseen{{-150, -100}, {149, 0}, {7, 99}, {-22, 28}, {-23, 27}, {0, 0}, {0, -1}};
  for (std::uint64_t turn = 0, patches = 1; turn < patches; ++turn) {
    const auto preview = engine_->preview(8, 2, turn);
    ASSERT_EQ(preview.has_value(), GetParam().buildsKernels);
    if (!preview) return;
    patches = preview->patches;
    ASSERT_GT(patches, 1U);
    EXPECT_NO_THROW(spotCheck(*engine_, board.laws, *preview));
    std::erase_if(unseen, [&](Point place) {
      const Pattern cell = shownBy(*preview, cells("o!", place));
      Preview wrong = *preview;
      wrong.after =
          wrong.after.state(place) == 0 ? wrong.after.united(cell) : wrong.after.without(cell);
      try {
        spotCheck(*engine_, board.laws, wrong);
        return false;
      } catch (const opencl::WrongCells&) {
        return true;
      }
    });
  }
  EXPECT_EQ(unseen.size(), 0U);
}

TEST_P(Conformance, APreviewShowsTheNextPassAndChangesNothing) {
  for (int round = 0; round < 12 && !HasFailure(); ++round) {
    Board board = randomBoard({});
    require(engine_->load(board));
    for (const Generation most : {8, 1, 8}) {
      const auto preview = engine_->preview(most, round % 2 == 0 ? 2 : 64, random_());
      ASSERT_EQ(preview.has_value(), GetParam().buildsKernels);
      if (preview) {
        EXPECT_EQ(preview->before, shownBy(*preview, board.pattern));
        EXPECT_EQ(preview->after, shownBy(*preview, advanced(board, preview->generations).pattern));
        EXPECT_NO_THROW(spotCheck(*engine_, board.laws, *preview));
      }
      const Generation count = random_() % 2 == 0 ? 16 : 3;
      require(engine_->advance(count, {}));
      board = advanced(board, count);
      ASSERT_EQ(engine_->pattern(), board.pattern) << board;
    }
  }
}

TEST_P(Conformance, DrawsWhatItHolds) {
  const Board start{laws("T301,203"), soup(301, 203)};
  require(engine_->load(start));
  require(engine_->advance(11, {}));
  expectShows(advanced(start, 11));
}

TEST_P(Conformance, AnEmptyBoardStaysEmpty) {
  expectReferenceRun({laws("T50,50"), {}}, {0, 9});
  EXPECT_EQ(engine_->render({{0, 0, 2, 2}, 3}).bytes, std::vector<std::uint8_t>(4));
}

TEST_P(Conformance, StopsEarlyWithAWholeGeneration) {
  const Board start{laws("T200,200"), soup(200, 200)};
  require(engine_->load(start));
  require(engine_->advance(1'000'000'000, {.deadline = Clock::now()}));
  ASSERT_LT(engine_->generation(), 1000U);
  EXPECT_EQ(engine_->pattern(), advanced(start, engine_->generation()).pattern);
}

INSTANTIATE_TEST_SUITE_P(Engines, Conformance, testing::ValuesIn(allVariants()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace lifescope::test
