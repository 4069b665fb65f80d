#include "core/editing/operations.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

Sheet sheetOf(const Pattern& pattern, const Rect& selected, const char* laws = "B3/S23") {
  return {{Laws::parse(laws), pattern}, {Pattern::filled(selected)}};
}

TEST(Operations, ASelectionPassesOverOtherCellsWithoutTakingOrKillingThem) {
  const Pattern block = cells("2o$2o!", {5, 0});
  Sheet sheet = sheetOf(cells(kGlider).united(block), {0, 0, 3, 3});
  for (int step = 0; step < 10; ++step) sheet = editing::moved(sheet, {1, 0});
  EXPECT_EQ(sheet.board.pattern, cells(kGlider, {10, 0}).united(block));
  EXPECT_EQ(sheet.selection.mask.bounds(), (Rect{10, 0, 13, 3}));
}

TEST(Operations, ACopyLeavesTheOriginalEvenWhereTheyOverlapped) {
  const Sheet near = editing::moved(sheetOf(cells(kGlider), {0, 0, 3, 3}), {1, 0}, true);
  EXPECT_EQ(editing::moved(near, {9, 0}).board.pattern,
            cells(kGlider).united(cells(kGlider, {10, 0})));
}

TEST(Operations, NoCellIsPushedOffTheGrid) {
  const Sheet sheet = sheetOf(cells("7o!", {-3, 0}), {-3, 0, 4, 1}, "B3/S23:P10,4");
  EXPECT_EQ(editing::moved(sheet, {100, -100}).board.pattern, cells("7o!", {-2, -2}));
  EXPECT_THAT(errorOf([&] { editing::turned(sheet, kClockwise); }), HasSubstr("would not fit"));
}

TEST(Operations, AdvancingASelectionKeepsWhatLeavesIt) {
  const Pattern blinker = cells("3o!", {20, 0});
  Sheet sheet = sheetOf(cells(kGlider).united(blinker), {0, 0, 3, 3});
  for (int step = 0; step < 9; ++step) sheet = editing::advanced(sheet);
  EXPECT_EQ(sheet.board, (Board{{}, advanced({{}, cells(kGlider)}, 9).pattern.united(blinker), 0}));
}

TEST(Operations, InvertClearAndShrink) {
  const Sheet sheet = sheetOf(cells("obobo!"), {1, 0, 4, 1});
  EXPECT_EQ(editing::inverted(sheet).board.pattern, cells("2ob2o!"));
  EXPECT_EQ(editing::clearedInside(sheet).board.pattern, cells("o3bo!"));
  EXPECT_EQ(editing::clearedOutside(sheet).board.pattern, cells("2bo!"));
  EXPECT_EQ(editing::shrunk(sheet).selection.mask, cells("2bo!"));
  EXPECT_THAT(errorOf([&] { editing::clearedOutside({sheet.board}); }),
              HasSubstr("nothing is selected"));
}

TEST(Operations, EachPasteMode) {
  const Sheet sheet{{{}, cells("2o2bo!")}};
  const Clip clip{cells("obo!"), cells("4o!")};
  EXPECT_EQ(editing::pasted(sheet, clip, PasteMode::Or).board.pattern, cells("3obo!"));
  EXPECT_EQ(editing::pasted(sheet, clip, PasteMode::Copy).board.pattern, cells("obobo!"));
  EXPECT_EQ(editing::pasted(sheet, clip, PasteMode::Xor).board.pattern, cells("b2obo!"));
  EXPECT_EQ(editing::pasted(sheet, clip, PasteMode::And).board.pattern, cells("o3bo!"));
}

TEST(Operations, APasteThatIsMovedOrDeletedIsAsIfItHadLandedThereOrNever) {
  const Sheet ground{{{}, soup(20, 20)}};
  const Clip clip = Clip::of(cells(kGlider));
  for (const PasteMode mode : {PasteMode::Or, PasteMode::Copy, PasteMode::Xor, PasteMode::And}) {
    const Sheet pasted = editing::pasted(ground, clip, mode);
    EXPECT_EQ(editing::moved(pasted, {1, 0}).board,
              editing::pasted(ground, clip.translated({1, 0}), mode).board);
    EXPECT_EQ(editing::clearedInside(pasted).board, ground.board);
    EXPECT_EQ(editing::copied(pasted).cells, clip.cells);
  }
}

RC_GTEST_PROP(Operations, ARandomFillHasItsSymmetryAndReachesEveryCell, (unsigned seed)) {
  Random random(seed);
  const Rect area = Rect::at({between(random, -70, 70), between(random, -70, 70)},
                             between(random, 2, 80), between(random, 2, 80));
  const auto kind = static_cast<Symmetry::Kind>(between(random, 0, 6));
  const Symmetry symmetry(kind, area);
  const Pattern half = editing::filledAtRandom(sheetOf({}, area), {0.5, seed, kind}).board.pattern;
  RC_ASSERT(symmetry.completed(half) == half);
  RC_ASSERT(area.contains(half.bounds()));
  const Pattern full = editing::filledAtRandom(sheetOf({}, area), {1, seed, kind}).board.pattern;
  RC_ASSERT(full == symmetry.largestWithin(Pattern::filled(area)));
}

TEST(Operations, ARandomFillKeepsItsDensityAndGoesByTheSeedAlone) {
  for (int kind = 0; kind <= 6; ++kind) {
    const editing::Fill fill{0.2, 7, static_cast<Symmetry::Kind>(kind)};
    const Pattern here = editing::filledAtRandom(sheetOf({}, {0, 0, 400, 400}), fill).board.pattern;
    EXPECT_NEAR(static_cast<double>(here.population()) / 160'000, 0.2, 0.01) << kind;
    EXPECT_EQ(editing::filledAtRandom(sheetOf({}, {33, -7, 433, 393}), fill).board.pattern,
              here.translated({33, -7}));
  }
}

}  // namespace
}  // namespace lifescope::test
