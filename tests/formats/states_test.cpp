// Files with more than two states.

#include <gmock/gmock.h>

#include "core/formats/pattern_file.hpp"
#include "tests/support/rules.hpp"

namespace lifescope::test {
namespace {

using formats::Format;
using testing::HasSubstr;

TEST(States, SurviveEachFormatThatHasThem) {
  for (const char* text : {"345/2/256", "LifeHistory:T150,90", "/2/3:K150*,90",
                           "R3,C9,S5-9,B7:P150,90", "B36/S23:T150,90", "R2,C2,S1-4,B0,4:T150,90"}) {
    const Laws laws = Laws::parse(text);
    const Pattern pattern = soupFor(laws.rule, 150, 90);
    const Board board{laws, laws.grid.unbounded() ? pattern.translated({75, 45}) : pattern};
    for (const Format format : {Format::Rle, Format::Macrocell, Format::Mcell}) {
      EXPECT_EQ(formats::readText(formats::writeText(format, board)).board, board);
      EXPECT_EQ(formats::lossOf(format, board), "");
    }
  }
}

TEST(States, HaveEachFormatsLetters) {
  const Board board{Laws::parse("345/2/256"), cells("A2.2X$70pAyO!")};
  EXPECT_EQ(board.pattern.state({69, 1}), 25);
  EXPECT_EQ(board.pattern.state({70, 1}), 255);
  EXPECT_THAT(formats::writeText(Format::Rle, board), HasSubstr("\nA2.2X$70pAyO!"));
  EXPECT_EQ(formats::writeText(Format::Mcell, board),
            "#MCell 4.20\n#GAME Generations\n#RULE 345/2/256\n#L A2.2X$70aAjO\n");
}

TEST(States, ThatTheRuleLacksAreRefused) {
  for (const char* text : {"x = 1, y = 1, rule = /2/3\nC!", "[M2]\n#R /2/3\n1 0 3 0 0\n",
                           "#MCell 4.20\n#GAME Generations\n#RULE /2/3\n#L C\n"})
    EXPECT_THAT(errorOf([&] { formats::readText(text); }),
                HasSubstr("state 3, which the rule /2/3"));
}

TEST(States, AreConvertedForARuleThatStandsIn) {
  const auto file =
      formats::readText("x = 6, y = 1, rule = LifeHistory\nABCDEF!", {.laws = Laws{}});
  EXPECT_EQ(file.board.pattern, cells("obobo!"));
  EXPECT_THAT(file.warnings, testing::ElementsAre(HasSubstr("left out 3 cells")));
}

TEST(States, AreNotMadeOfMcellsColours) {
  const auto file =
      formats::readText("#MCell 4.20\n#RULE 23/3\n#L ABC\n", {.laws = Laws::parse("345/2/4")});
  EXPECT_EQ(file.board.pattern, cells("3o!"));
}

TEST(States, GiveWayToLiveCellsInTwoStateFormats) {
  const Board board{Laws::parse("LifeHistory"), cells("ABCDEF!")};
  for (const Format format : {Format::Plaintext, Format::Life106}) {
    EXPECT_EQ(formats::readText(formats::writeText(format, board)).board.pattern, cells("obobo!"));
    EXPECT_THAT(formats::lossOf(format, board), HasSubstr("every state but alive"));
  }
}

}  // namespace
}  // namespace lifescope::test
