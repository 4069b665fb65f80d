#include <gmock/gmock.h>

#include <thread>

#include "core/analysis/settling.hpp"
#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

using analysis::Remains;
using testing::ElementsAre;
using Tally = std::pair<std::string, std::uint64_t>;

Remains settled(const Pattern& pattern, const char* laws = "B3/S23") {
  return analysis::settle({Laws::parse(laws), pattern}, {.devices = inventory});
}

std::vector<Tally> countsOf(const Remains& remains) {
  std::vector<Tally> counts(remains.census.size());
  std::ranges::transform(remains.census, counts.begin(), [](const Remains::Tally& tally) {
    return Tally{tally.label, tally.count};
  });
  return counts;
}

TEST(Settling, TheRPentomino) {
  EXPECT_EQ(settled(cells(kRPentomino)).description(9),
            "It settles at generation 1,103 with 116 cells: 8 × Block, 6 × Glider, 4 × Beehive, 4 "
            "× Blinker, 1 × Boat, 1 × Loaf, 1 × Ship.");
}

TEST(Settling, TheAcorn) {
  const Remains remains = settled(cells("bo$3bo$2o2b3o!"));
  EXPECT_EQ(remains.generation, 5206);
  EXPECT_EQ(remains.population, 633);
  for (const Tally& tally : {Tally{"Blinker", 41}, {"Block", 34}, {"Beehive", 30}, {"Glider", 13}})
    EXPECT_THAT(countsOf(remains), testing::Contains(tally));
}

TEST(Settling, WaitsForASpaceshipThatIsGoingToHitSomething) {
  const Remains hit = settled(cells(kGlider).united(cells("2o$2o!", {3000, 3000})));
  EXPECT_GT(hit.generation, 11'000);
  const Remains missed = settled(cells(kGlider).united(cells("2o$2o!", {3000, 3030})));
  EXPECT_EQ(missed.generation, 0);
  EXPECT_THAT(countsOf(missed), ElementsAre(Tally{"Block", 1}, Tally{"Glider", 1}));
}

TEST(Settling, CountsTheObjectsOfAConstellationApart) {
  EXPECT_THAT(countsOf(settled(cells("2ob2o$2ob2o!"))), ElementsAre(Tally{"Block", 2}));
  EXPECT_THAT(countsOf(settled(cells("10o!"))), ElementsAre(Tally{"Pentadecathlon", 1}));
}

TEST(Settling, OnAGridAndToNothing) {
  EXPECT_THAT(countsOf(settled(cells(kGlider), "B3/S23:P12,12")), ElementsAre(Tally{"Block", 1}));
  EXPECT_EQ(settled(cells("6bo$2o$bo3b3o!")).description(9), "It is empty from generation 130.");
}

TEST(Settling, AGunGoesOnUntilItIsCancelled) {
  std::stop_source stop;
  const Progress progress{.stop = stop.get_token()};
  // What settles has long done so by then.
  const std::jthread user([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    stop.request_stop();
  });
  EXPECT_THROW(analysis::settle({{}, cells(kGosperGun)}, {}, progress), Interruption);
}

TEST(Settling, TheObjectsOfTheCensusAreJustTheCellsOfThatGeneration) {
  for (const char* laws : {"B3/S23", "B3/S23:T40,40", "B36/S23"}) {
    const Board start{Laws::parse(laws), soup(24, 24, 5)};
    const Remains remains = analysis::settle(start, {.devices = inventory});
    Pattern all;
    for (const Remains::Tally& tally : remains.census) {
      EXPECT_TRUE(all.within(tally.cells).empty());
      EXPECT_EQ(tally.places.size(), tally.count);
      all = all.united(tally.cells);
    }
    EXPECT_GT(remains.census.size(), 1U);
    EXPECT_EQ(all, advanced(start, remains.generation, {EngineKind::Cpu}).pattern) << laws;
  }
}

}  // namespace
}  // namespace lifescope::test
