#include <gmock/gmock.h>

#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const drivers::Inventory& noDevices() {
  static const drivers::Inventory kNone{.problems = {"No OpenCL driver is installed."}};
  return kNone;
}

TEST(Simulation, ChangingEngineAtRandomMomentsChangesNoCell) {
  Random random(11);
  for (const char* laws : {"B3/S23", "B013/S234", "B3/S23:T90+7,70"}) {
    const Board start{Laws::parse(laws), soup(70, 70), 1};
    Board board = start;
    for (int change = 0; change < 24; ++change) {
      const auto kind = static_cast<EngineKind>(random() % (start.laws.grid.unbounded() ? 4 : 3));
      Simulation simulation(board, {.choice = {kind}, .devices = inventory});
      simulation.advance(random() % 25);
      board = simulation.board();
    }
    EXPECT_EQ(board, advanced(start, board.generation - start.generation));
  }
}

TEST(Simulation, AutoFindsHashLifeForALongRun) {
  const Board start{{}, soup(100, 100)};
  Simulation simulation(start, {.devices = noDevices});
  simulation.advance(1'000'000'000'123);
  EXPECT_EQ(simulation.engine().kind, EngineKind::HashLife);
  EXPECT_EQ(simulation.board(), advanced(start, 1'000'000'000'123, {EngineKind::HashLife}));
}

TEST(Simulation, AutoLeavesOpenClAloneForAShortRun) {
  bool asked = false;
  const auto devices = [&]() -> const drivers::Inventory& {
    asked = true;
    return inventory();
  };
  Simulation({{}, cells(kGlider)}, {.devices = devices}).advance(100);
  EXPECT_FALSE(asked);
}

TEST(Simulation, AutoNeverUnpacksARepetitivePattern) {
  EXPECT_EQ(
      Simulation({{}, Pattern::filled({0, 0, 20'000, 20'000})}, {.watched = true}).engine().kind,
      EngineKind::HashLife);
}

TEST(Simulation, WatchedItStartsOnTheBestDeviceOrElseTheCpu) {
  const Board board{{}, cells(kGlider)};
  EXPECT_EQ(Simulation(board, {.devices = inventory, .watched = true}).engine(),
            EngineId::on(inventory().find("")));
  EXPECT_EQ(Simulation(board, {.devices = noDevices, .watched = true}).engine().kind,
            EngineKind::Cpu);
}

TEST(Simulation, ANamedEngineRunsOrFails) {
  EXPECT_THAT(
      errorOf([] { Simulation({}, {.choice = {EngineKind::OpenCl}, .devices = noDevices}); }),
      HasSubstr("No OpenCL driver"));
  EXPECT_THROW(Simulation({Laws::parse("B3/S23:T9,9"), {}}, {.choice = {EngineKind::HashLife}}),
               Unfit);
}

TEST(Simulation, AutoMovesAPatternThatOutgrowsTheDevice) {
  const Board start{{}, cells(kGosperGun)};
  Simulation simulation(start,
                        {.budget = {.device = 64 << 10}, .devices = inventory, .watched = true});
  simulation.setPace(1e-3);  // so that speed is no reason to move
  ASSERT_EQ(simulation.engine().kind, EngineKind::OpenCl);
  simulation.advance(20'000);
  EXPECT_THAT(simulation.takeNotices(), ElementsAre(HasSubstr("budget of 64 KiB")));
  EXPECT_EQ(simulation.board(), advanced(start, 20'000, {EngineKind::HashLife}));
}

TEST(Simulation, APatternThatOutgrowsEverythingIsStillThere) {
  const Board start{Laws::parse("B2/S"), soup(20, 20)};
  Simulation simulation(start, {.budget = {.host = 512 << 10}, .devices = noDevices});
  EXPECT_THAT(errorOf([&] { simulation.advance(100'000); }), HasSubstr("memory budget"));
  EXPECT_EQ(simulation.board(), advanced(start, simulation.generation(), {EngineKind::Cpu}));
}

TEST(Simulation, RefusesToPassTheLastGeneration) {
  Simulation simulation({{}, cells("2o$2o!"), 5}, {.devices = noDevices});
  EXPECT_THAT(errorOf([&] { simulation.advance(kLastGeneration); }), HasSubstr("2^63"));
  simulation.advance(kLastGeneration - 5);
  EXPECT_EQ(simulation.generation(), kLastGeneration);
}

}  // namespace
}  // namespace lifescope::test
