// The window and the classes under it, with a driver that crashes when it is listed, and one that
// passes its proofs and then fails as it is told to.

#include <QApplication>
#include <fstream>
#include <future>

#include "core/editing/operations.hpp"
#include "tests/drivers/vendors.hpp"
#include "tests/support/driven_runner.hpp"
#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class BadDrivers : public testing::Environment {
  void SetUp() override {
    setenv("OCL_ICD_VENDORS", makeVendors(folder_, {"crash-listing", "flaky"}).c_str(), 1);
    keepFindingsIn(folder_);
    setenv("LIFESCOPE_DRIVER_TIMEOUT", "5", 1);
    setenv("FAKE_DRIVER_SWITCH", (folder_ / "broken").c_str(), 1);
  }
  Scratch folder_;
};

[[maybe_unused]] const testing::Environment* const kDrivers =
    testing::AddGlobalTestEnvironment(new BadDrivers);

class FailureTest : public WindowTest {
 protected:
  ~FailureTest() override { mend(); }
  static void breakDevice(const char* fault = "error") {
    std::ofstream(std::getenv("FAKE_DRIVER_SWITCH")) << fault;
  }
  static SimulationSetup setupOn(EngineChoice choice) {
    return {.choice = std::move(choice),
            .devices = []() -> const drivers::Inventory& { return survey().inventory; }};
  }
  static void mend() { std::filesystem::remove(std::getenv("FAKE_DRIVER_SWITCH")); }
};

TEST_F(FailureTest, TheWindowNamesADriverThatCrashesAndRunsOnAnother) {
  launch({.findDevices = survey});
  waitUntil([&] { return status().engine && status().engine->device; });
  EXPECT_THAT(notices(), AllOf(HasSubstr("crash-listing.icd"), HasSubstr("crashed")));
}

TEST_F(FailureTest, TheBoardRunsWhileADriverHangsAndMovesOverWhenItIsFound) {
  std::promise<void> answer;
  launch({.findDevices = [answered = answer.get_future().share()](const std::stop_token&) {
    answered.wait();
    return survey();
  }});
  waitUntil([&] { return status().generation > 3; });
  EXPECT_EQ(textOf("Engine at work"), "CPU");
  answer.set_value();
  waitUntil([&] { return status().engine && status().engine->device; });
  EXPECT_TRUE(status().running);
}

TEST_F(FailureTest, QuittingDoesNotWaitForADriverThatHangs) {
  survey();
  const Scratch other;
  const std::string vendors = std::getenv("OCL_ICD_VENDORS");
  setenv("OCL_ICD_VENDORS", makeVendors(other, {"hang-listing"}).c_str(), 1);
  setenv("LIFESCOPE_DRIVER_TIMEOUT", "100000", 1);
  launch({});
  EXPECT_TRUE(status().running);
  window_.reset();
  setenv("OCL_ICD_VENDORS", vendors.c_str(), 1);
  setenv("LIFESCOPE_DRIVER_TIMEOUT", "5", 1);
}

struct Fault {
  const char* name;
  const char* words;  ///< Of the notice.
};

class EachFault : public FailureTest, public testing::WithParamInterface<Fault> {};

INSTANTIATE_TEST_SUITE_P(Drivers, EachFault,
                         testing::Values(Fault{"error", "CL_OUT_OF_RESOURCES"},
                                         Fault{"crash", "crashed"}, Fault{"hang", "did not finish"},
                                         Fault{"skip", "cells wrong"},
                                         Fault{"scribble", "cells wrong"}),
                         [](const auto& each) { return each.param.name; });

TEST_P(EachFault, TheWindowGoesOnWithItsEditsOnAnotherEngine) {
  const Board start{Laws::parse("B3/S23:T300,300"), soup(300, 300)};
  launchWith(start, {EngineKind::OpenCl});
  drag({-20, 0}, {20, 0});
  const Board drawn = board();
  press("Return");
  waitUntil([&] { return status().generation > 10; });
  breakDevice(GetParam().name);
  waitUntil([&] { return status().engine && !status().engine->device; });
  EXPECT_THAT(notices(), AllOf(HasSubstr(GetParam().words), HasSubstr("goes on from generation")));
  waitUntil([&, from = status().generation] { return status().generation > from + 3; });
  const Board end = board();
  EXPECT_EQ(end, advanced(drawn, end.generation));
  EXPECT_EQ(find<QComboBox>("Engine").currentText(), "Automatic");
}

// Each edit's cells die or move on, so one that is made twice, early or late shows.
TEST_P(EachFault, ARunWithEditsBeforeAndAfterItEndsWithTheReferencesCells) {
  for (const bool watched : {false, true}) {
    const Board start{Laws::parse("B3/S23:T300,300"), soup(300, 300)};
    SimulationSetup setup = setupOn({EngineKind::OpenCl});
    setup.watched = watched;
    DrivenRunner runner(setup);
    runner->load(start);
    std::map<Generation, Board> expected{{0, start}};
    for (int round = 0; round < 6; ++round) {
      if (round == 3) breakDevice(GetParam().name);
      Board next = advanced(expected.rbegin()->second, 25);
      const Edit edit{Pattern::filled({0, 0, 40, 40}), soup(30, 30, round).translated({-50, 9})};
      next.pattern = edit.appliedTo(next.pattern);
      expected[next.generation] = next;
      runner.after(runner->step(25));
      runner.after(runner->apply({"Draw"}, [edit] { return Edit(edit); }));
    }
    // A snapshot is what saving takes.
    EXPECT_EQ(runner.snapshot().sheet.board, expected.rbegin()->second);
    for (const auto& [generation, board] : expected) {
      EXPECT_FALSE(runner.after(runner->goTo(generation)).engine.value_or(EngineId()).device);
      EXPECT_EQ(runner.snapshot().sheet.board, board);
    }
    mend();
  }
}

TEST_P(EachFault, ARunThatNobodyWatchesCatchesUpAndSaysSo) {
  const Board start{Laws::parse("B3/S23:T300,300"), soup(300, 300)};
  SimulationSetup setup = setupOn({EngineKind::OpenCl});
  setup.alwaysRescued = true;
  Simulation simulation(start, setup);
  simulation.advance(100);
  breakDevice(GetParam().name);
  simulation.advance(101);
  EXPECT_EQ(simulation.generation(), 201U);
  EXPECT_EQ(simulation.totals().population, advanced(start, 201).pattern.population());
  EXPECT_THAT(simulation.takeNotices(), testing::ElementsAre(HasSubstr(GetParam().words)));
}

// A dropped launch only swaps the two copies, so that every other one seems to make a right step.
TEST_F(FailureTest, DroppedLaunchesAreFoundHoweverManyThereWere) {
  for (const char* laws : {"B3/S23:T300,300", "B3/S23"}) {
    for (const Generation dropped : {1, 2, 8, 16}) {
      const Board start{Laws::parse(laws), soup(100, 100)};
      SimulationSetup setup = setupOn({EngineKind::OpenCl});
      setup.alwaysRescued = true;
      Simulation simulation(start, setup);
      const Generation sound = dropped < 8 ? 5 : 40;
      simulation.advance(sound);
      breakDevice("skip");
      simulation.advance(dropped);
      simulation.confirm();
      EXPECT_EQ(simulation.board(), advanced(start, sound + dropped));
      mend();
    }
  }
}

TEST_F(FailureTest, AFaultInOnePlaceOfALargeBoardNeverPassesForRight) {
  const Board start{Laws::parse("B3/S23:T4500,4500"), soup(4500, 4500)};
  Simulation right(start, setupOn({EngineKind::Cpu}));
  right.advance(24);
  const std::vector<std::function<void(LiveBoard&)>> endings{
      [](LiveBoard& live) { live.setEngine({EngineKind::Cpu}); },
      [](LiveBoard& live) {
        // Copies are taken between patches that pass, and none of them may be gone on from.
        for (int patch = 0; patch < 5 && live.engine().value().device; ++patch) {
          live.advance(2, {});
          live.confirm();
          live.board();
        }
      }};
  for (const auto& end : endings) {
    std::string told;
    SimulationSetup setup = setupOn({EngineKind::OpenCl});
    setup.watched = true;
    LiveBoard live(setup, [&](const RunnerNotice& notice) { told += notice.message; }, [] {});
    live.load(start);
    breakDevice("scribble");
    live.advance(8, {});
    end(live);
    EXPECT_THAT(told, HasSubstr("after generation 0 may be wrong"));
    while (live.generation() < 24) live.advance(24 - live.generation(), {});
    EXPECT_EQ(live.board(), right.board());
    mend();
  }
}

TEST_F(FailureTest, ANamedEngineThatFailsLeavesTheLastBoardThatWasRight) {
  const Board start{Laws::parse("B3/S23:T300,300"), soup(300, 300)};
  for (const char* fault : {"crash", "scribble"}) {
    SimulationSetup setup = setupOn({EngineKind::OpenCl});
    setup.keepsLastRightBoard = true;
    Simulation simulation(start, setup);
    simulation.advance(40);
    simulation.board();
    breakDevice(fault);
    EXPECT_THROW(simulation.advance(40), opencl::DeviceError);
    EXPECT_EQ(simulation.takeRescue().value().stranded, advanced(start, 40));
    mend();
  }
}

TEST_F(FailureTest, ACrashAfterWrongCellsThatNoCheckHasSeenDoesNotKeepThem) {
  const Board start{Laws::parse("B3/S23:T2000,2000"), soup(2000, 2000)};
  SimulationSetup setup = setupOn({EngineKind::OpenCl});
  setup.keepsLastRightBoard = setup.watched = true;
  Simulation simulation(start, setup);
  breakDevice("scribble");
  simulation.advance(8);
  mend();
  simulation.board();
  breakDevice("crash");
  EXPECT_THROW(simulation.advance(8), opencl::DeviceError);
  EXPECT_EQ(simulation.takeRescue().value().stranded, start);
}

TEST_F(FailureTest, UndoDoesNotBringWrongCellsBack) {
  const Board start{Laws::parse("B3/S23:T2000,2000"), soup(2000, 2000)};
  SimulationSetup setup = setupOn({EngineKind::OpenCl});
  setup.watched = true;
  LiveBoard live(setup, [](const RunnerNotice&) {}, [] {});
  Editor editor(live, [](const RunnerNotice&) {});
  editor.load(start, start);
  editor.noteRunning();
  breakDevice("scribble");
  live.advance(8, {});
  mend();  // so that no check finds it before the edit
  editor.apply({"Draw"}, {{}, cells("9o!", {31, 35})});
  live.distrust();
  editor.undo();
  EXPECT_EQ(live.board(), advanced(start, live.generation()));
}

TEST_F(FailureTest, AnEditThatFailsTheDeviceIsReportedIfItIsMadeEarly) {
  SimulationSetup setup = setupOn({EngineKind::OpenCl});
  setup.alwaysRescued = true;
  setup.secondsToCatchUp = 0;
  Simulation simulation({Laws::parse("B3/S23:T300,300"), soup(300, 300)}, setup);
  simulation.advance(40);
  breakDevice("crash");
  simulation.apply({{}, cells("9o!", {31, 35})});
  EXPECT_EQ(simulation.generation(), 0U);
  EXPECT_EQ(simulation.takeRescue().value().early.size(), 1U);
}

TEST_F(FailureTest, WrongCellsInTheSparseLayoutAreFoundOnceTheRunHasEnded) {
  const Board start{{}, soup(100, 100)};
  DrivenRunner runner(setupOn({EngineKind::OpenCl}));
  runner->load(start);
  runner.after(runner->step(16));
  breakDevice("skip");
  runner->step(8);
  const BoardStatus status = runner.await([](const BoardStatus& each) {
    return each.generation == 24 && each.engine && !each.engine->device;
  });
  EXPECT_EQ(status.totals.population, advanced(start, 24).pattern.population());
}

TEST_F(FailureTest, AnEditThatARescueCannotReachIsMadeOnceAndStaysOnTheTimeline) {
  const Board start{Laws::parse("B3/S23:T300,300"), soup(300, 300)};
  const Edit stroke{{}, cells("9o!", {31, 35})};
  SimulationSetup setup = setupOn({EngineKind::OpenCl});
  setup.secondsToCatchUp = 0;
  LiveBoard live(setup, [](const RunnerNotice&) {}, [] {}, 1000);
  Editor editor(live, [](const RunnerNotice&) {});
  const auto run = [&](Generation count) {
    const Generation from = live.generation();
    editor.noteRunning();
    live.advance(editor.clearRun(count), {});
    editor.noteAdvanced(from, 0);
  };
  editor.load(start, start);
  run(40);
  editor.apply({"Draw"}, stroke);
  breakDevice("crash");
  live.render({{0, 0, 9, 9}, 0});
  ASSERT_EQ(live.generation(), 0U);
  while (live.generation() < 60) run(60 - live.generation());
  const Board drawn{start.laws, stroke.appliedTo(start.pattern)};
  EXPECT_EQ(live.board(), advanced(drawn, 60));
  EXPECT_EQ(editor.timeline().course().start(), drawn);
}

TEST_F(FailureTest, TheSamplerGivesUpADeviceThatHangsAndTheBoardRunsOn) {
  const Board start{Laws::parse("B3/S23:T300,300"), soup(300, 300)};
  std::mutex mutex;
  std::vector<std::string> outcomes;
  const auto take = [&](const StepTiming& timing) {
    const std::scoped_lock lock(mutex);
    if (timing.engine.device) outcomes.push_back(timing.failure);
  };
  const auto has = [&](const std::string& words, int times) {
    const std::scoped_lock lock(mutex);
    return std::ranges::count(outcomes, words) >= times;
  };
  SimulationSetup setup = setupOn({EngineKind::Cpu});
  setup.watched = true;
  DrivenRunner runner(setup, take);
  runner->load(start);
  runner->setSpeed(100);
  runner->setSampling(true);
  runner->setRunning(true);
  runner.await([&](const BoardStatus&) { return has("", 1); });
  breakDevice("hang");
  std::string failure;
  runner.await([&](const BoardStatus&) {
    const std::scoped_lock lock(mutex);
    return !(failure = outcomes.back()).empty();
  });
  EXPECT_THAT(failure, HasSubstr("did not finish"));
  mend();  // were it asked again, it would now succeed
  EXPECT_TRUE(runner.await([&](const BoardStatus&) { return has(failure, 3); }).running);
}

TEST_F(FailureTest, TheSamplerLeavesAloneADeviceThatFailedTheBoard) {
  std::promise<std::string> failure;
  Sampler sampler(setupOn({}).devices,
                  [&](const StepTiming& timing) { failure.set_value(timing.failure); });
  sampler.submit({.before = {},
                  .after = {{}, {}, 1},
                  .driver = {EngineKind::Cpu},
                  .budget = {},
                  .failedDevices = {survey().inventory.find("").id()}});
  EXPECT_THAT(failure.get_future().get(), HasSubstr("failed while it ran this board"));
}

TEST_F(FailureTest, WhicheverCallFailsTheBoardIsWholeWithEveryEdit) {
  const Board start{Laws::parse("B3/S23:T90,90"), soup(60, 60)};
  const Edit stroke{{}, cells("9o!", {31, 35})};
  Board expected = advanced(start, 7);
  expected.pattern = stroke.appliedTo(expected.pattern);
  expected = advanced(expected, 5);
  const std::vector<std::function<void(LiveBoard&)>> calls{
      [](LiveBoard& live) { live.advance(3, {}); },
      [](LiveBoard& live) { live.totals(); },
      [](LiveBoard& live) { live.render({{0, 0, 9, 9}, 0}); },
      [](LiveBoard& live) { live.board(); },
      [](LiveBoard& live) { live.setEngine({EngineKind::Cpu}); },
      [&](LiveBoard& live) { live.apply({{}, expected.pattern}); }};
  for (const auto& call : calls) {
    std::string told;
    LiveBoard live(
        setupOn({EngineKind::OpenCl}), [&](const RunnerNotice& notice) { told += notice.message; },
        [] {});
    live.load(start);
    live.advance(7, {});
    live.apply(stroke);
    live.advance(5, {});
    breakDevice();
    call(live);
    EXPECT_EQ(live.board(), &call == &calls.front() ? advanced(expected, 3) : expected);
    EXPECT_THAT(told, HasSubstr("goes on from generation 12, on CPU"));
    mend();
  }
}

}  // namespace
}  // namespace lifescope::test
