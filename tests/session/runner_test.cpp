#include <gmock/gmock.h>

#include <deque>
#include <future>

#include "core/session/runner.hpp"
#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// Gathers what another thread reports, and waits for it.
template <typename Item>
class Inbox {
 public:
  void add(Item item) {
    const std::scoped_lock lock(mutex_);
    items_.push_back(std::move(item));
    arrived_.notify_all();
  }

  /// The first item that satisfies `wanted`. It and those before it are removed.
  Item await(const std::function<bool(const Item&)>& wanted = [](const Item&) { return true; }) {
    std::unique_lock lock(mutex_);
    while (arrived_.wait_for(lock, 120s, [&] { return !items_.empty(); })) {
      Item item = std::move(items_.front());
      items_.pop_front();
      if (wanted(item)) return item;
    }
    throw std::runtime_error("nothing arrived");
  }

 private:
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<Item> items_;
};

class RunnerTest : public testing::Test {
 protected:
  BoardStatus after(Ticket ticket) {
    return statuses_.await([&](const BoardStatus& status) {
      return status.acknowledged >= ticket && !status.stepping;
    });
  }

  Ticket apply(const Edit& edit) { return runner_.post(&Session::apply, {"Draw"}, edit); }
  Ticket setEngine(const EngineChoice& choice) {
    return runner_.post([choice](Session& session) { session.board().setEngine(choice); });
  }
  void setLaws(const Laws& laws, bool dropOutside = false) {
    runner_.post(&Session::changeLaws, [laws](const Laws&) { return laws; }, dropOutside);
  }
  Board board() { return runner_.snapshot().get().sheet.board; }

  Inbox<BoardStatus> statuses_;
  Inbox<SessionNotice> notices_;
  Inbox<StepTiming> timings_;
  Runner runner_{{.choice = {EngineKind::Cpu}, .devices = inventory, .watched = true},
                 {[this](BoardStatus status) { statuses_.add(std::move(status)); },
                  [this](const SessionNotice& notice) { notices_.add(notice); },
                  [this](const StepTiming& timing) { timings_.add(timing); }}};
};

TEST_F(RunnerTest, AFrameShowsEveryCommandItAcknowledges) {
  const Viewport viewport{{-5, -5, 20, 20}, 0};
  runner_.setViewport(viewport);
  runner_.post(&Session::load, {{}, cells(kGlider)}, {});
  runner_.step(4);
  const BoardStatus status = after(apply({{}, cells("o!", {15, 15})}));
  EXPECT_EQ(status.generation, 4U);
  EXPECT_EQ(status.totals.population, 6);
  EXPECT_TRUE(status.frame ==
              render(cells(kGlider, {1, 1}).united(cells("o!", {15, 15})), viewport));
}

TEST_F(RunnerTest, SwitchingEnginesWhileRunningLosesNoCell) {
  const Board start{Laws::parse("B3/S23:T100,37"), soup(100, 37)};
  runner_.post(&Session::load, start, {});
  runner_.setPace({2000});
  runner_.post(&Session::setMotion, Motion::Forwards);
  for (const EngineKind kind : {EngineKind::OpenCl, EngineKind::Reference, EngineKind::Cpu}) {
    const BoardStatus switched = after(setEngine({kind}));
    EXPECT_EQ(switched.engine.value_or(EngineId{EngineKind::HashLife}).kind, kind);
    statuses_.await(
        [&](const BoardStatus& status) { return status.generation > switched.generation; });
  }
  runner_.post(&Session::setMotion, Motion::Still);
  const Board end = board();
  EXPECT_EQ(end, advanced(start, end.generation));
}

TEST_F(RunnerTest, AStillLifeAtFullSpeedDoesNotUseUpTheGenerations) {
  runner_.post(&Session::load, {{}, cells("2o$2o!")}, {});
  runner_.post(&Session::setMotion, Motion::Forwards);
  const BoardStatus status =
      statuses_.await([](const BoardStatus& each) { return each.generation > 0; });
  EXPECT_TRUE(status.running);
  EXPECT_LT(status.generation, kLastGeneration / 1000);
}

TEST_F(RunnerTest, ResetReturnsToTheBoardAsItWasBeforeItRan) {
  runner_.post(&Session::load, {{}, cells(kGlider), 7}, {});
  apply({cells("o!", {1, 0}), cells("o!", {9, 9})});
  const Board drawn = board();
  runner_.step(3);
  apply({{}, cells("3o!", {20, 20})});
  runner_.post(&Session::reset);
  EXPECT_EQ(board(), drawn);
}

TEST_F(RunnerTest, AGridThatWouldLoseCellsNeedsConsent) {
  const Board start{{}, cells("9o!")};
  const Laws small = Laws::parse("B3/S23:P4,4");
  runner_.post(&Session::load, start, {});
  setLaws(small);
  const SessionNotice notice = notices_.await();
  EXPECT_EQ(notice.kind, SessionNotice::Kind::CellsOutside);
  EXPECT_THAT(notice.message, HasSubstr("7 cells"));
  EXPECT_EQ(board(), start);
  setLaws(notice.refusedLaws, true);
  EXPECT_EQ(board(), (Board{small, cells("2o!")}));
}

TEST_F(RunnerTest, AnEngineThatRefusesLeavesTheBoardOnTheOldOne) {
  runner_.post(&Session::load, {Laws::parse("B3/S23:T20,20"), cells(kGlider)}, {});
  EXPECT_EQ(after(setEngine({EngineKind::HashLife})).engine, EngineId{EngineKind::Cpu});
  EXPECT_THAT(notices_.await().message, HasSubstr("The engine was not changed"));
  EXPECT_EQ(after(runner_.step(4)).generation, 4U);
}

TEST_F(RunnerTest, ABoardThatNoEngineTakesCanStillBeEditedAndSaved) {
  const Pattern solid = Pattern::filled({0, 0, 1 << 30, 1 << 30});
  runner_.post(&Session::load, {{}, solid}, {});
  apply({cells("o!"), {}});
  EXPECT_FALSE(after(runner_.post(&Session::setMotion, Motion::Forwards)).running);
  EXPECT_THAT(notices_.await().message, HasSubstr("memory budget"));
  EXPECT_EQ(board().pattern, solid.without(cells("o!")));
}

TEST_F(RunnerTest, SamplesEveryEngineWhicheverDrives) {
  runner_.post(&Session::load, {Laws::parse("B3/S23:T100,37"), soup(100, 37)}, {});
  runner_.setSampling(true);
  runner_.post(&Session::setMotion, Motion::Forwards);
  for (const EngineKind kind : {EngineKind::Cpu, EngineKind::OpenCl}) {
    const StepTiming timing = timings_.await([&](const StepTiming& each) {
      return each.engine.kind == kind && each.source == StepTiming::Source::Copy;
    });
    EXPECT_GT(timing.secondsPerGeneration, 0) << timing.failure;
    EXPECT_FALSE(timing.mismatch);
  }
}

TEST(Sampler, ReportsCellsThatDiffer) {
  Inbox<StepTiming> timings;
  Sampler sampler(inventory, [&](const StepTiming& timing) { timings.add(timing); });
  sampler.submit({.before = {{}, cells(kGlider)},
                  .after = {{}, cells(kGlider, {1, 2}), 4},
                  .driver = {EngineKind::Reference},
                  .budget = {}});
  const StepTiming timing = timings.await();
  EXPECT_TRUE(timing.mismatch);
  EXPECT_EQ(timing.generation, 4U);
}

TEST(Sampler, RestsSeveralTimesAsLongAsASampleCost) {
  Inbox<StepTiming> timings;
  const drivers::Inventory none;
  Sampler sampler([&]() -> const drivers::Inventory& { return none; },
                  [&](const StepTiming& timing) { timings.add(timing); });
  EXPECT_TRUE(sampler.wanted());
  {
    const std::scoped_lock turn(sampler.stopwatch());  // so that the sample takes long
    sampler.submit({.after = {{}, {}, 1}, .driver = {EngineKind::Reference}});
    std::this_thread::sleep_for(300ms);
  }
  timings.await();
  std::this_thread::sleep_for(1s);  // over three times as long
  EXPECT_FALSE(sampler.wanted());
}

TEST_F(RunnerTest, FramesAndStopsFallOnWholeStepsAtAnySpeed) {
  runner_.setSampling(true);
  for (const Speed speed : {Speed(500), Speed()}) {
    runner_.post(&Session::load, {Laws::parse("B3/S23:T64,64"), cells(kGosperGun, {-20, -5})}, {});
    runner_.setPace({speed, 30});
    after(runner_.post(&Session::setMotion, Motion::Forwards));
    for (int frame = 0; frame < 20; ++frame) EXPECT_EQ(statuses_.await().generation % 30, 0U);
    const Generation reached = after(runner_.post(&Session::setMotion, Motion::Still)).generation;
    EXPECT_TRUE(reached > 0 && reached % 30 == 0) << reached;
  }
}

}  // namespace
}  // namespace lifescope::test
