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
  /// It has loaded the board on the device.
  std::unique_ptr<Session> sessionWith(const Board& start, const Policy& policy,
                                       bool watched = false) {
    SimulationSetup setup = setupOn({EngineKind::OpenCl});
    setup.watched = watched;
    told_.clear();
    auto session = std::make_unique<Session>(
        setup, policy,
        ReplayerListener{[this](const SessionNotice& notice) { told_ += notice.message; }});
    require(session->load(start));
    return session;
  }
  std::string told_;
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
    runner.load(start);
    std::map<Generation, Board> expected{{0, start}};
    for (int round = 0; round < 6; ++round) {
      if (round == 3) breakDevice(GetParam().name);
      Board next = advanced(expected.rbegin()->second, 25);
      const Edit edit{Pattern::filled({0, 0, 40, 40}), soup(30, 30, round).translated({-50, 9})};
      next.pattern = edit.appliedTo(next.pattern);
      expected[next.generation] = next;
      runner.after(runner->step(25));
      runner.after(runner.draw(edit));
    }
    // A snapshot is what saving takes.
    EXPECT_EQ(runner.snapshot().sheet.board, expected.rbegin()->second);
    for (const auto& [generation, board] : expected) {
      EXPECT_FALSE(runner.after(runner->post(&Session::goTo, generation))
                       .engine.value_or(EngineId())
                       .device);
      EXPECT_EQ(runner.snapshot().sheet.board, board);
    }
    mend();
  }
}

TEST_P(EachFault, ARunThatNobodyWatchesCatchesUpAndSaysSo) {
  const Board start{Laws::parse("B3/S23:T300,300"), soup(300, 300)};
  const auto session = sessionWith(start, {.rescuesNamedEngine = true});
  require(session->advance(100));
  breakDevice(GetParam().name);
  require(session->advance(101));
  EXPECT_EQ(session->board().generation(), 201U);
  EXPECT_EQ(session->board().totals().population, advanced(start, 201).pattern.population());
  EXPECT_THAT(told_, HasSubstr(GetParam().words));
}

// A dropped launch only swaps the two copies, so that every other one seems to make a right step.
TEST_F(FailureTest, DroppedLaunchesAreFoundHoweverManyThereWere) {
  for (const char* laws : {"B3/S23:T300,300", "B3/S23"}) {
    for (const Generation dropped : {1, 2, 8, 16}) {
      const Board start{Laws::parse(laws), soup(100, 100)};
      const auto session = sessionWith(start, {.rescuesNamedEngine = true});
      const Generation sound = dropped < 8 ? 5 : 40;
      require(session->advance(sound));
      breakDevice("skip");
      require(session->advance(dropped));
      session->board().checkNextPatch();
      EXPECT_EQ(session->board().board(), advanced(start, sound + dropped));
      mend();
    }
  }
}

TEST_F(FailureTest, AFaultInOnePlaceOfALargeBoardNeverPassesForRight) {
  const Board start{Laws::parse("B3/S23:T4500,4500"), soup(4500, 4500)};
  const std::vector<std::function<void(Session&)>> endings{
      [](Session& session) { session.board().setEngine({EngineKind::Cpu}); },
      [](Session& session) {
        // Copies are taken between patches that pass, and none of them may be gone on from.
        for (int patch = 0; patch < 5 && session.board().engine().value().device; ++patch) {
          require(session.advance(2));
          session.board().checkNextPatch();
          session.board().board();
        }
      }};
  for (const auto& end : endings) {
    const auto session = sessionWith(start, Session::kInteractive, true);
    breakDevice("scribble");
    require(session->advance(8));
    end(*session);
    EXPECT_THAT(told_, HasSubstr("after generation 0 may be wrong"));
    require(session->advance(24 - session->board().generation()));
    EXPECT_EQ(session->board().board(), advancedOnCpu(start, 24));
    mend();
  }
}

TEST_F(FailureTest, ANamedEngineThatFailsLeavesTheLastBoardThatWasRight) {
  const Board start{Laws::parse("B3/S23:T300,300"), soup(300, 300)};
  for (const char* fault : {"crash", "scribble"}) {
    const auto session = sessionWith(start, {});
    require(session->advance(40));
    session->board().board();
    breakDevice(fault);
    EXPECT_TRUE(session->advance(40).ofDevice);
    EXPECT_EQ(session->board().board(), advanced(start, 40));
    mend();
  }
}

TEST_F(FailureTest, ACrashAfterWrongCellsThatNoCheckHasSeenDoesNotKeepThem) {
  const Board start{Laws::parse("B3/S23:T2000,2000"), soup(2000, 2000)};
  const auto session = sessionWith(start, {}, true);
  breakDevice("scribble");
  require(session->advance(8));
  mend();
  session->board().board();
  breakDevice("crash");
  EXPECT_TRUE(session->advance(8).ofDevice);
  EXPECT_EQ(session->board().board(), start);
}

TEST_F(FailureTest, UndoDoesNotBringWrongCellsBack) {
  const Board start{Laws::parse("B3/S23:T2000,2000"), soup(2000, 2000)};
  const auto session = sessionWith(start, Session::kInteractive, true);
  breakDevice("scribble");
  require(session->advance(8));
  mend();  // so that no check finds it before the edit
  ASSERT_FALSE(session->board().board() == advancedOnCpu(start, 8));
  session->apply({"Draw"}, {{}, cells("9o!", {31, 35})});
  session->board().distrust();
  session->undo();
  EXPECT_EQ(session->board().board(), advancedOnCpu(start, 8));
}

TEST_F(FailureTest, ABoardTooLargeForItsUndoBudgetIsStillRescuedFromACopy) {
  const Board start{Laws::parse("B3/S23:T300,300"), soup(300, 300)};
  for (const Policy& policy : {Policy{}, Policy{true, true, 0}}) {
    const auto session = sessionWith(start, policy);
    session->setBudget({.undo = 10'000});
    require(session->advance(40));
    session->board().board();
    require(session->advance(8));
    breakDevice("crash");
    EXPECT_EQ(session->board().board(), advanced(start, 40));
    mend();
  }
}

TEST_F(FailureTest, ClosingWhileAHungDeviceLoadsAnUndoneBoardEndsTheRunner) {
  DrivenRunner runner(setupOn({EngineKind::OpenCl}));
  runner->setViewport({{0, 0, 9, 9}, 0});
  runner.load({Laws::parse("B3/S23:T300,300"), soup(300, 300)});
  runner.after(runner->step(8));
  breakDevice("hang");
  std::promise<void> begun;
  runner->post([&](Session& session) {
    begun.set_value();
    session.undo();
  });
  begun.get_future().wait();
  runner->shutDown();
  EXPECT_THROW(runner.snapshot(), std::future_error);
}

TEST_F(FailureTest, GoingBackAndForthInTimeDoesNotMakeWrongCellsTrusted) {
  const Board start{Laws::parse("B3/S23:T2000,2000"), soup(2000, 2000)};
  const auto session = sessionWith(start, Session::kInteractive, true);
  breakDevice("scribble");
  require(session->advance(8));
  mend();
  ASSERT_FALSE(session->board().board() == advancedOnCpu(start, 8));
  session->undo();
  session->redo();
  session->board().distrust();
  EXPECT_EQ(session->board().board(), advancedOnCpu(start, 8));
}

TEST_F(FailureTest, WrongCellsInTheSparseLayoutAreFoundOnceTheRunHasEnded) {
  const Board start{{}, soup(100, 100)};
  DrivenRunner runner(setupOn({EngineKind::OpenCl}));
  runner.load(start);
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
  const auto session = sessionWith(start, {true, true, 0}, true);
  const Generation made = 40;
  require(session->advance(made));
  session->apply({"Draw"}, stroke);
  session->board().distrust();
  EXPECT_THAT(told_, HasSubstr("edits were made at generation 0"));
  ASSERT_EQ(session->board().generation(), 0U);
  require(session->advance(made + 20));
  const Board drawn{start.laws, stroke.appliedTo(start.pattern)};
  EXPECT_EQ(session->board().board(), advanced(drawn, made + 20));
  EXPECT_EQ(session->timeline().nearest(0).board, drawn);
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
  runner.load(start);
  runner->setPace({100});
  runner->setSampling(true);
  runner->post(&Session::setMotion, Motion::Forwards);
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
  Sampler sampler(setupOn({}).devices, [&](const StepTiming& timing) {
    if (timing.engine.device) failure.set_value(timing.failure);
  });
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
  const std::vector<std::function<void(Session&)>> calls{
      [](Session& session) { require(session.advance(3)); },
      [](Session& session) { session.count(); },
      [](Session& session) { session.board().render({{0, 0, 9, 9}, 0}); },
      [](Session& session) { session.board().board(); },
      [](Session& session) { session.board().setEngine({EngineKind::Cpu}); },
      [&](Session& session) { session.apply({"Draw"}, {{}, expected.pattern}); }};
  for (const auto& call : calls) {
    const auto session = sessionWith(start, Session::kInteractive);
    require(session->advance(7));
    session->apply({"Draw"}, stroke);
    require(session->advance(5));
    breakDevice();
    call(*session);
    EXPECT_EQ(session->board().board(), &call == &calls.front() ? advanced(expected, 3) : expected);
    EXPECT_THAT(told_, HasSubstr("goes on from generation 12, on CPU"));
    mend();
  }
}

}  // namespace
}  // namespace lifescope::test
