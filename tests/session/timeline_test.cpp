#include <gtest/gtest.h>

#include "core/board/states.hpp"
#include "core/editing/operations.hpp"
#include "tests/support/driven_runner.hpp"
#include "tests/support/rules.hpp"

namespace lifescope::test {
namespace {

/// Every board of a straight run on the reference, by generation.
class StraightRun {
 public:
  explicit StraightRun(const Board& start) : boards_{start} {}

  const Board& at(Generation generation) {
    while (boards_.size() <= generation) boards_.push_back(advanced(boards_.back(), 1));
    return boards_[generation];
  }
  void replace(const Board& board) {
    if (board == at(board.generation)) return;
    boards_.resize(board.generation);
    boards_.push_back(board);
  }

 private:
  std::vector<Board> boards_;
};

void expectAStraightRunsCells(std::uint64_t seed, const Grid& grid, const MemoryBudget& budget) {
  Random random(seed);
  const std::array rules{Rule(), Rule::parse("B3/S23History"), Rule::parse("B036/S125"),
                         Rule::parse("23/3/4")};
  std::vector engines{EngineKind::Reference, EngineKind::Cpu,
                      grid.unbounded() ? EngineKind::HashLife : EngineKind::OpenCl};
  Board now{{{}, grid}, soup(30, 30, seed)};
  StraightRun straight(now);
  DrivenRunner runner({.choice = {EngineKind::Cpu}, .budget = budget, .devices = inventory});
  runner.load(now);
  for (int turn = 0; turn < 120; ++turn) {
    const Generation count = random() % 12;
    Generation wanted = now.generation;
    switch (random() % 8) {
      case 0:
      case 1:
        runner.after(runner->step(count));
        wanted += count;
        break;
      case 2:
      case 3:
        runner.after(runner->post(&Session::stepBack, 1));
        wanted -= std::min<Generation>(wanted, 1);
        break;
      case 4:
        wanted = random() % (now.generation + 40);
        runner.after(runner->post(&Session::goTo, wanted));
        break;
      case 5: {
        const Point at{between(random, -15, 5), between(random, -15, 5)};
        Edit edit{Pattern::filled(Rect::at(at, 9, 3)), soup(8, 8, random()).translated(at)};
        runner.draw(edit);
        straight.replace({now.laws, edit.appliedTo(now.pattern), wanted});
        break;
      }
      case 6: {
        const Laws laws{grid.unbounded() ? rules.at(random() % rules.size()) : Rule(), grid};
        runner->post(&Session::changeLaws, [laws](const Laws&) { return Laws(laws); }, false);
        straight.replace(editing::withLaws({now}, laws).board);
        break;
      }
      default:
        runner.setEngine({engines[random() % engines.size()]});
    }
    now = runner.snapshot().sheet.board;
    ASSERT_EQ(now, straight.at(wanted)) << "seed " << seed << ", turn " << turn;
  }
}

TEST(Timeline, EveryWayToAGenerationGivesTheCellsOfAStraightRun) {
  expectAStraightRunsCells(1, {}, {});
  expectAStraightRunsCells(2, Grid::torus(70, 50), {});
  expectAStraightRunsCells(3, Grid::parse("K50*,45"), {.host = 4 << 20});
}

TEST(Timeline, AnEditInThePastStartsAFutureThatCanBeUndone) {
  const Board start{{}, cells(kRPentomino)};
  DrivenRunner runner({.choice = {EngineKind::Cpu}});
  runner.load(start);
  runner.after(runner->step(50));
  runner.draw({{}, cells(kGlider, {40, 40})});
  runner.after(runner->step(50));
  const Board end = runner.snapshot().sheet.board;
  EXPECT_TRUE(runner.after(runner->post(&Session::goTo, 20)).modified)
      << "the edit ahead is still unsaved";
  EXPECT_EQ(runner.after(runner.draw({{}, cells("3o!", {-9, -9})})).time.last, 20);
  const BoardStatus undone = runner.after(runner->post(&Session::undo, {}));
  EXPECT_EQ(undone.generation, 20);
  EXPECT_EQ(undone.time.last, 100);
  EXPECT_EQ(undone.time.edits, std::vector<Generation>{50});
  runner.after(runner->post(&Session::goTo, 100));
  EXPECT_EQ(runner.snapshot().sheet.board, end);
}

TEST(Timeline, PlaysBackwardsToTheStartAndStops) {
  const Board start{{}, cells(kRPentomino), 7};
  DrivenRunner runner({.choice = {EngineKind::Cpu}});
  runner.load(start);
  runner.after(runner->step(300));
  runner->setPace({4000});
  runner.after(runner->post(&Session::setMotion, Motion::Backwards));
  EXPECT_EQ(runner.snapshot().sheet.board, start);
}

TEST(Timeline, ASeekThatIsStoppedLandsOnTheWay) {
  const Board start{Laws::parse("B3/S23:T300,300"), soup(300, 300)};
  DrivenRunner runner({.choice = {EngineKind::Cpu}, .devices = inventory});
  runner.load(start);
  runner->post(&Session::goTo, kLastGeneration);
  const Generation reached =
      runner.after(runner->post(&Session::setMotion, Motion::Still)).generation;
  EXPECT_GT(reached, 0);
  EXPECT_EQ(runner.snapshot().sheet.board, advanced(start, reached, {EngineKind::Cpu}));
}

TEST(Timeline, CheckpointsThinOutWithinTheBudgetAndStayDenseNearThePresent) {
  constexpr std::uint64_t kBudget = 200'000;
  Timeline timeline;
  const Pattern pattern = soup(100, 100);
  timeline.restart({{}, pattern});
  timeline.setCheckpointBudget(kBudget);
  for (Generation generation = 10; generation <= 10'000; generation += 10) {
    timeline.keep({{{}, pattern, generation}, timeline.log().newest().number});
    ASSERT_LE(timeline.bytes(), kBudget);
  }
  EXPECT_GT(timeline.nearest(9'999).board.generation, 9'900);
  EXPECT_GT(timeline.nearest(5'000).board.generation, 4'000);
}

TEST(PopulationLog, StaysSmallAndKeepsTheEndsAndTheExtremes) {
  PopulationLog log;
  for (Generation generation = 0; generation <= 1'000'000'000; generation += 5000) {
    log.add({generation, generation == 777'775'000 ? 5000 : 100 + generation % 7});
    ASSERT_LE(log.samples().size(), PopulationLog::kMostSamples);
  }
  EXPECT_EQ(log.samples().front().generation, 0);
  EXPECT_EQ(log.samples().back().generation, 1'000'000'000);
  EXPECT_EQ(std::ranges::count(log.samples(), PopulationLog::Sample{777'775'000, 5000}), 1);
}

TEST(Timeline, ARunInAnotherRuleOutlastsReset) {
  Session session({.choice = {EngineKind::Cpu}}, Session::kInteractive);
  require(session.load({{}, cells(kRPentomino)}));
  require(session.advance(5));
  session.changeLaws([](const Laws&) { return Laws::parse("B36/S23"); }, false);
  session.reset();
  require(session.advance(40));
  session.count();
  session.reset();
  EXPECT_EQ(session.timeline().populations().samples().back().generation, 40U);
}

TEST(Timeline, CountedPopulationsOutlastResetUndoAndRedo) {
  Session session({.choice = {EngineKind::Cpu}}, Session::kInteractive);
  const auto run = [&](int generations) {
    for (; generations > 0; --generations, session.count()) require(session.advance(1));
    session.stop();
  };
  const auto counted = [&] { return session.timeline().populations().samples(); };
  require(session.load({{}, cells(kRPentomino)}));
  run(40);
  const auto unedited = counted();
  session.reset();
  EXPECT_EQ(counted(), unedited);
  session.goTo(20);
  session.apply({"Draw"}, {{}, cells("2o$2o!", {90, 90})});
  session.count();
  run(30);
  const auto edited = counted();
  ASSERT_EQ(edited.back().generation, 50U);
  session.reset();
  EXPECT_EQ(counted(),
            std::vector(unedited.begin(),
                        std::ranges::find(unedited, 20U, &PopulationLog::Sample::generation)));
  session.undo();
  EXPECT_EQ(counted(), edited);
  session.undo();
  session.undo();
  EXPECT_EQ(counted(), unedited);
  session.redo();
  session.redo();
  EXPECT_EQ(counted(), edited);
}

}  // namespace
}  // namespace lifescope::test
