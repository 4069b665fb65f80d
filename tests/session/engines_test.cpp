#include <gmock/gmock.h>

#include <thread>

#include "core/session/session.hpp"
#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const drivers::Inventory& noDevices() {
  static const drivers::Inventory kNone{.problems = {"No OpenCL driver is installed."}};
  return kNone;
}

EngineId firstEngineOf(const Board& board, const SimulationSetup& setup) {
  Session session(setup);
  require(session.load(board));
  return session.board().engine().value();
}

TEST(SessionEngines, ChangingEngineAtRandomMomentsChangesNoCell) {
  Random random(11);
  for (const char* laws : {"B3/S23", "B013/S234", "B3/S23:T90+7,70"}) {
    const Board start{Laws::parse(laws), soup(70, 70), 1};
    Session session({.devices = inventory});
    require(session.load(start));
    for (int change = 0; change < 24; ++change) {
      const auto kind = static_cast<EngineKind>(random() % (start.laws.grid.unbounded() ? 4 : 3));
      session.board().setEngine({kind});
      require(session.advance(random() % 25));
      ASSERT_EQ(session.board().engine().value().kind, kind);
    }
    const Board& end = session.board().board();
    EXPECT_EQ(end, advanced(start, end.generation - start.generation));
  }
}

TEST(SessionEngines, AutoFindsHashLifeForALongRun) {
  const Board start{{}, soup(100, 100)};
  Session session({.devices = noDevices});
  require(session.load(start));
  require(session.advance(1'000'000'000'123));
  EXPECT_EQ(session.board().engine()->kind, EngineKind::HashLife);
  EXPECT_EQ(session.board().board(), advanced(start, 1'000'000'000'123, {EngineKind::HashLife}));
}

TEST(SessionEngines, AutoLeavesOpenClAloneForAShortRun) {
  bool asked = false;
  const auto devices = [&]() -> const drivers::Inventory& {
    asked = true;
    return inventory();
  };
  Session session({.devices = devices});
  require(session.load({{}, cells(kGlider)}));
  require(session.advance(100));
  EXPECT_FALSE(asked);
}

TEST(SessionEngines, AutoNeverUnpacksARepetitivePattern) {
  EXPECT_EQ(firstEngineOf({{}, Pattern::filled({0, 0, 20'000, 20'000})}, {.watched = true}).kind,
            EngineKind::HashLife);
}

void runUntilOnADevice(Session& session) {
  session.board().setPace(1e-3);  // so that speed is no reason to move
  for (int tries = 0; !session.board().engine().value().device; ++tries) {
    if (tries == 6000) throw Error("no device took the board");
    require(session.advance(1));
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
}

TEST(SessionEngines, WatchedItStepsOnTheCpuUntilTheBestDeviceIsFoundAndReady) {
  const Board start{Laws::parse("B36/S23"), cells(kGlider)};
  bool late = true;
  const auto devices = [&]() -> const drivers::Inventory& {
    EXPECT_FALSE(late);
    return inventory();
  };
  Session session({.devices = devices, .watched = true, .devicesAreLate = [&] { return late; }});
  require(session.load(start));
  require(session.advance(100));
  EXPECT_FALSE(session.board().engine().value().device);
  late = false;
  runUntilOnADevice(session);
  EXPECT_EQ(session.board().engine(), EngineId::on(inventory().find("")));
  EXPECT_EQ(session.board().board(), advanced(start, session.board().generation()));
  EXPECT_EQ(firstEngineOf(start, {.devices = noDevices, .watched = true}).kind, EngineKind::Cpu);
}

TEST(SessionEngines, EditsMadeWhileADeviceWarmsUpReachIt) {
  Board wanted{Laws::parse("B37/S23"), cells(kGlider)};
  Session session({.devices = inventory, .watched = true});
  require(session.load(wanted));
  require(session.advance(4));
  const Edit block{{}, cells("2o$2o!", {-90, 90})};
  session.apply({"Draw"}, block);
  wanted = advanced(wanted, 4);
  wanted.pattern = block.appliedTo(wanted.pattern);
  runUntilOnADevice(session);
  EXPECT_EQ(session.board().board(), advanced(wanted, session.board().generation() - 4));
}

TEST(SessionEngines, ANamedEngineRunsOrFails) {
  EXPECT_THAT(Session({.choice = {EngineKind::OpenCl}, .devices = noDevices}).load({}).reason,
              HasSubstr("No OpenCL driver"));
  EXPECT_THAT(
      Session({.choice = {EngineKind::HashLife}}).load({Laws::parse("B3/S23:T9,9"), {}}).reason,
      HasSubstr("unbounded"));
}

TEST(SessionEngines, AutoMovesAPatternThatOutgrowsTheDevice) {
  const Board start{{}, cells(kGosperGun)};
  std::vector<std::string> notices;
  Session session({.budget = {.device = 64 << 10}, .devices = inventory, .watched = true}, {},
                  {[&](const SessionNotice& notice) { notices.push_back(notice.message); }});
  require(session.load(start));
  runUntilOnADevice(session);
  require(session.advance(20'000 - session.board().generation()));
  EXPECT_THAT(notices, ElementsAre(HasSubstr("budget of 64 KiB")));
  EXPECT_EQ(session.board().board(), advanced(start, 20'000, {EngineKind::HashLife}));
}

TEST(SessionEngines, APatternThatOutgrowsEverythingIsStillThere) {
  const Board start{Laws::parse("B2/S"), soup(20, 20)};
  Session session({.budget = {.host = 512 << 10}, .devices = noDevices});
  require(session.load(start));
  EXPECT_THAT(errorOf([&] { require(session.advance(100'000)); }), HasSubstr("memory budget"));
  EXPECT_EQ(session.board().board(),
            advanced(start, session.board().generation(), {EngineKind::Cpu}));
}

TEST(SessionEngines, RefusesToPassTheLastGeneration) {
  Session session({.devices = noDevices});
  require(session.load({{}, cells("2o$2o!"), 5}));
  EXPECT_THAT(errorOf([&] { require(session.advance(kLastGeneration)); }), HasSubstr("2^63"));
  require(session.advance(kLastGeneration - 5));
  EXPECT_EQ(session.board().generation(), kLastGeneration);
}

}  // namespace
}  // namespace lifescope::test
