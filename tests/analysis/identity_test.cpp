#include <gmock/gmock.h>

#include <regex>

#include "core/analysis/identity.hpp"
#include "core/analysis/names.hpp"
#include "core/library/classics.hpp"
#include "core/life/transform.hpp"
#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

using analysis::Identity;
using analysis::Kind;

Identity identified(const Pattern& pattern, const char* laws = "B3/S23", Generation limit = 1000) {
  return analysis::identify({Laws::parse(laws), pattern}, {.devices = inventory}, limit);
}

/// The library's own tests hold each description to the pattern.
void expectAsDescribed(const Identity& identity, const std::string& description) {
  std::smatch claim;
  if (std::regex_search(description, claim, std::regex(R"((\S+ \S+) spaceship of period (\d+))"))) {
    EXPECT_EQ(identity.speed(), claim[1]);
    EXPECT_EQ(std::to_string(identity.drift.period), claim[2]);
  } else if (std::regex_search(description, claim, std::regex(R"(oscillator of period (\d+))"))) {
    EXPECT_EQ(identity.kind, Kind::Oscillator);
    EXPECT_EQ(std::to_string(identity.drift.period), claim[1]);
  } else {
    EXPECT_EQ(identity.kind, Kind::StillLife);
  }
}

TEST(Identify, EveryObjectOfTheLibraryInEveryOrientation) {
  const analysis::Names names({});
  int objects = 0;
  for (const auto& [category, file] : library::classics()) {
    if (category != "Still lifes" && category != "Oscillators" && category != "Spaceships")
      continue;
    SCOPED_TRACE(file.notes.name);
    ++objects;
    for (int way = 0; way < 8; ++way) {
      const Pattern pattern =
          turned(file.board.pattern, {(way & 1) != 0, (way & 2) != 0, (way & 4) != 0},
                 file.board.pattern.bounds());
      const Identity identity = identified(pattern);
      expectAsDescribed(identity, file.notes.comments.front());
      EXPECT_EQ(identity.from, 0);
      EXPECT_EQ(names.of(identity.apgcode), file.notes.name);
      EXPECT_EQ(advanced({{}, pattern}, identity.drift.period).pattern,
                pattern.translated(identity.drift.shift));
      EXPECT_EQ(identified(formats::readText(identity.apgcode).board.pattern).apgcode,
                identity.apgcode);
    }
  }
  EXPECT_GE(objects, 29);
}

TEST(Identify, GivesCataloguesCodes) {
  for (const char* code :
       {"xq4_153", "xs4_33", "xp2_7", "xq4_6frc", "xs6_696", "xp2_318c", "xp15_4r4z4r4",
        "xq4_27dee6", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "xp30_w33z8kqrqk8zzzx33"})
    EXPECT_EQ(identified(formats::readText(code).board.pattern).apgcode, code);
  EXPECT_EQ(identified(cells("2o45b2o$2o45b2o!")).apgcode, "xs8_33yzy233");
  EXPECT_EQ(identified(cells("2o99999b2o$2o99999b2o!")).apgcode, "ov_s8");
}

TEST(Identify, TellsHeatPopulationAndSpeed) {
  EXPECT_EQ(identified(cells(kGlider)).description(),
            "It is a c/4 diagonal spaceship of period 4 that moves by (1, 1), with 5 cells and "
            "heat 4. Its apgcode is xq4_153.");
  EXPECT_THAT(identified(cells("2o$2o$2b2o$2b2o!")).description(),
              testing::HasSubstr("6 to 8 cells and heat 2"));
  EXPECT_EQ((Identity{.kind = Kind::Spaceship, .drift = {{-1, 2}, 6}}).speed(), "(2,1)c/6");
  EXPECT_EQ((Identity{.kind = Kind::Spaceship, .drift = {{0, -2}, 7}}).speed(), "2c/7 orthogonal");
}

TEST(Identify, SaysFromWhenAndKeepsToTheLimit) {
  const Pattern diehard = cells("6bo$2o$bo3b3o!");
  EXPECT_EQ(identified(diehard).description(), "It dies out at generation 130.");
  const Pattern tee = cells("3o$bo!");  // a traffic light from generation 9
  EXPECT_EQ(identified(tee, "B3/S23", 11).from, 9);
  EXPECT_EQ(identified(tee, "B3/S23", 11).kind, Kind::Oscillator);
  EXPECT_EQ(identified(tee, "B3/S23", 10).kind, Kind::Unknown);
  EXPECT_EQ(identified(cells(kGosperGun)).kind, Kind::Unknown);
}

TEST(Identify, IsNotFooledByAnUnchangingPopulation) {
  EXPECT_EQ(identified(cells("2o20b2o$2o20b2o9$10b3o9$2o20b2o$2o20b2o!")).drift.period, 2);
}

TEST(Identify, AQuickLookIsShorterForWhatExplodes) {
  const Pattern start = soup(8, 8);
  EXPECT_GT(analysis::quickLimit({{}, start}, {}), 1500U);
  EXPECT_LT(analysis::quickLimit({Laws::parse("B2/S"), start}, {}), 1000U);
}

TEST(Identify, UnderOtherLaws) {
  EXPECT_EQ(identified(cells(kGlider), "LifeHistory").apgcode, "xq4_153");
  EXPECT_EQ(identified(cells(kGlider), "B3/S23:T30,20").apgcode, "xq4_153");
  EXPECT_EQ(identified(cells(kGlider), "B3/S23:P12,12").apgcode, "xs4_33");
  EXPECT_EQ(identified(cells(kGlider), "B3/S23:T8,8").apgcode, "");
  EXPECT_EQ(identified(cells("2A$2B!"), "/2/3").speed(), "c orthogonal");
}

TEST(Identity, AGunHasAPeriodAndWhatOnlyGrowsOrLeavesHasNone) {
  const auto periodOf = [](const Board& board) {
    return analysis::periodAsGun(board, {.devices = inventory}, 300);
  };
  const Board gun{{}, cells(kGosperGun)};
  EXPECT_EQ(periodOf(gun), 30);
  EXPECT_EQ(periodOf(advanced(gun, 207)), 30);
  for (const std::string_view other : {kGlider, kRPentomino, std::string_view("3o!")})
    EXPECT_EQ(periodOf({{}, cells(other)}), std::nullopt);
}

}  // namespace
}  // namespace lifescope::test
