#include "core/bench/life_benchmark.hpp"

#include <gtest/gtest.h>

#include "tests/support/boards.hpp"

#include "core/bench/race.hpp"
#include "tests/support/survey.hpp"

namespace lifescope::test {
namespace {

/// The CPU engine, but for one cell that it gets wrong.
class FaultyEngine final : public Engine {
 public:
  Refusal load(const Board& board) override { return real_->load(board); }
  Refusal apply(const Edit& edit) override { return real_->apply(edit); }
  Refusal advance(Generation count, const Stop& stop) override {
    return real_->advance(count, stop);
  }
  Generation generation() const override { return real_->generation(); }
  Frame render(const Viewport& viewport) override { return real_->render(viewport); }
  Totals totals() override { return real_->totals(); }
  Pattern pattern() override {
    const Pattern right = real_->pattern();
    return right.state({}) == 0 ? right.united(cells("o!")) : right.without(cells("o!"));
  }

 private:
  std::unique_ptr<Engine> real_ = makeEngine({EngineKind::Cpu});
};

TEST(LifeBenchmark, VerifiesRightCellsAndOnlyThose) {
  // The small board is checked by the reference, and the large one by the sparse layout.
  for (const Coord side : {100, 2000}) {
    const bench::LifeCase wanted{{EngineKind::Cpu}, {{}, Grid::torus(side, side)}, 67};
    const bench::Result result = bench::measure(wanted);
    EXPECT_TRUE(result.verified);
    EXPECT_LE(result.seconds.fastest, result.seconds.median);
    EXPECT_LE(result.seconds.median, result.seconds.slowest);
    FaultyEngine faulty;
    EXPECT_FALSE(bench::measure(wanted, faulty).verified);
  }
}

bench::Race shortRace() {
  return {.laws = Laws::parse("B36/S23:T200,200"),
          .engines = {{EngineKind::Reference},
                      {EngineKind::Cpu},
                      EngineId::on(survey().inventory.find("cpu")),
                      {EngineKind::HashLife}},
          .seconds = 0.2};
}

TEST(Race, LanesRunTheSameSoupAndOneThatCannotLeavesItToTheOthers) {
  const bench::Race race = shortRace();
  int shown = 0;
  const auto end = race.run(
      {}, [&](const auto& standing) { shown += standing.stage == bench::Race::Stage::Running; });
  EXPECT_GT(shown, 2);
  EXPECT_NE(end.lanes[3].failure, "");
  ASSERT_EQ(end.ranking().size(), 3U);
  for (const bench::Race::Lane* lane : end.ranking()) {
    EXPECT_EQ(lane->agrees, true);
    EXPECT_EQ(lane->picture,
              render(advancedOnCpu({race.laws, Soup{200, 200}.pattern()}, lane->generation).pattern,
                     lane->picture.viewport));
  }
}

TEST(Race, FindsALaneWithOtherCells) {
  bench::Race race = shortRace();
  race.engines = {{EngineKind::Reference}, {EngineKind::Cpu}};
  race.make = [](const EngineId& id, const auto&...) -> std::unique_ptr<Engine> {
    return id.kind == EngineKind::Cpu ? std::make_unique<FaultyEngine>() : makeEngine(id);
  };
  for (const bench::Race::Lane& lane : race.run({}, [](const auto&) {}).lanes)
    EXPECT_EQ(lane.agrees, false);
}

}  // namespace
}  // namespace lifescope::test
