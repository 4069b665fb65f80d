#include "core/session/session.hpp"

#include <gmock/gmock.h>

#include "core/editing/figure.hpp"
#include "core/editing/operations.hpp"
#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

struct Desk {
  explicit Desk(const Board& start, MemoryBudget budget = {})
      : session({.choice = {EngineKind::Cpu}, .budget = budget, .devices = inventory},
                Session::kInteractive,
                {[this](const SessionNotice& notice) { notices += notice.message; }}) {
    require(session.load(start));
  }

  void run(Generation count, bool thenStop = true) {
    require(session.advance(count));
    if (thenStop) session.stop();
  }
  void draw(const Pattern& drawn, std::uint64_t gesture = 0) {
    session.apply({"Draw", gesture}, {{}, drawn});
  }
  /// What the engine has, as opposed to what the host believes.
  bool engineShows(const Pattern& pattern) {
    const Viewport view{pattern.bounds().united({-9, -9, 9, 9}).grown(40), 0};
    return live.render(view) == render(pattern, view);
  }

  std::string notices;
  Session session;
  Replayer& live = session.board();
};

void actAtRandom(Desk& desk, Random& random) {
  const auto point = [&] { return Point{between(random, -40, 40), between(random, -40, 40)}; };
  const auto pick = [&](Coord count) { return between(random, 0, count - 1); };
  const Figure figure{static_cast<Figure::Shape>(pick(3)), point(), point(), 1 + pick(4),
                      pick(2) == 0};
  const auto change = [&](const auto& work) {
    desk.session.change({"Change"},
                        [&](const Sheet& sheet, const Progress&) { return work(sheet); });
  };
  const std::vector<std::function<void()>> acts{
      [&] { desk.draw(figure.cells().united(soup(12, 12, random()))); },
      // It draws too: only a board that has been fetched can tell that an edit changes nothing.
      [&] { desk.session.apply({"Erase"}, {figure.pixels(), soup(12, 12, random())}); },
      [&] { desk.run(1 + pick(30)); }, [&] { desk.run(1 + pick(30), false); },
      [&] {
        const std::uint64_t stroke = 1 + random() / 2;
        for (int part = 0; part < 3; ++part) {
          desk.run(1 + pick(5), false);
          desk.draw(soup(20, 20, random()), stroke);
        }
      },
      [&] { desk.session.reset(); },
      [&] {
        const auto laws = std::array{"B3/S23", "B36/S23", "B3/S23:T70,50", "B2/S:P90,90"}[pick(4)];

        desk.session.changeLaws([&](const Laws&) { return Laws::parse(laws); }, true);
      },
      [&] {
        change([&](const Sheet& sheet) { return editing::moved(sheet, point(), pick(2) == 0); });
      },
      [&] { change([&](const Sheet& sheet) { return editing::turned(sheet, kClockwise); }); },
      [&] { change([&](const Sheet& sheet) { return editing::advanced(sheet); }); },
      [&] { change(editing::inverted); }, [&] { change(editing::clearedOutside); },
      [&] {
        change([&](const Sheet& sheet) { return editing::filledAtRandom(sheet, {0.4, random()}); });
      },
      [&] {
        change([&](const Sheet& sheet) {
          return editing::pasted(sheet, Clip::of(soup(9, 7, random()).translated(point())),
                                 static_cast<PasteMode>(pick(4)));
        });
      }};
  if (pick(3) == 0) desk.session.select(Pattern::filled(boxOf(point(), point())));
  acts[pick(static_cast<Coord>(acts.size()))]();
}

TEST(SessionEdits, AnySequenceUndoneAndRedoneRestoresTheSameBoards) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Board start{{}, soup(30, 30, seed)};
    Desk desk(start);
    std::vector<Board> made{start};
    for (int turn = 0; turn < 30; ++turn) {
      actAtRandom(desk, random);
      desk.session.stop();
      ASSERT_TRUE(desk.engineShows(made.emplace_back(desk.live.board()).pattern));
    }
    std::vector<Board> undone{made.back()};
    while (!desk.session.history().undoLabel().empty()) {
      desk.session.undo();
      ASSERT_TRUE(desk.engineShows(undone.emplace_back(desk.live.board()).pattern));
    }
    // An act can be several entries, but the board before each is among them, in order.
    auto found = undone.begin();
    for (; !made.empty(); made.pop_back())
      ASSERT_NE(found = std::find(found, undone.end(), made.back()), undone.end());
    EXPECT_EQ(undone.back(), start);
    EXPECT_FALSE(desk.session.modified());
    for (undone.pop_back(); !undone.empty(); undone.pop_back()) {
      desk.session.redo();
      ASSERT_EQ(desk.live.board(), undone.back());
    }
  }
}

TEST(SessionEdits, AStrokeThatChangesNothingLeavesRedoAlone) {
  Desk desk({});
  desk.draw(cells("3o!"));
  desk.session.undo();
  desk.session.apply({"Erase"}, {cells("9o!"), {}});
  EXPECT_EQ(desk.session.history().redoLabel(), "Draw");
}

TEST(SessionEdits, AnEditDuringARunUndoesToTheGenerationAtWhichItWasMade) {
  const Board start{{}, cells(kRPentomino)};
  Desk desk(start);
  desk.run(37, false);
  desk.draw(cells("3o!", {50, 50}), 1);
  desk.run(5, false);
  desk.draw(cells("3o!", {60, 50}), 1);
  desk.run(20);
  const Board end = desk.live.board();
  desk.session.undo();
  EXPECT_EQ(desk.live.board(), advanced(start, 37));
  desk.session.undo();
  EXPECT_EQ(desk.live.board(), start);
  desk.session.redo();
  desk.session.redo();
  EXPECT_EQ(desk.live.board(), end);
}

TEST(SessionEdits, StepsOfALargeBoardAreUndoneExactly) {
  const Board start{Laws::parse("B3/S23:T4160,4160"), soup(4160, 4160)};
  Desk desk(start);
  for (int step = 0; step < 3; ++step) desk.run(1);
  desk.session.undo();
  EXPECT_TRUE(desk.live.board() == advanced(start, 2, {EngineKind::Cpu}));
}

TEST(SessionEdits, StepsAreUndoneByReplayingWhenTheirBoardsDoNotFitTheBudget) {
  constexpr std::uint64_t kBudget = 1 << 18;  // for about four boards
  const Board start{Laws::parse("B3/S23:T512,512"), soup(512, 512)};
  Desk desk(start, {.undo = kBudget});
  for (int step = 0; step < 40; ++step) desk.run(1);
  for (Generation generation = 40; generation-- > 0;) {
    ASSERT_LE(desk.session.history().bytes(), kBudget);
    desk.session.undo();
    ASSERT_TRUE(desk.live.board() == advancedOnCpu(start, generation));
  }
}

TEST(SessionEdits, AnUndoThatIsCancelledChangesNothing) {
  Desk desk({Laws::parse("B3/S23:T1024,1024"), soup(1024, 1024)}, {.undo = 20'000});
  require(desk.session.advance(kLastGeneration, Stop::after(0.3)));
  desk.session.stop();
  desk.run(1);
  const Board ran = desk.live.board();
  std::stop_source stop;
  double reached = 0;
  desk.session.undo({[&](double fraction) {
                       reached = fraction;
                       stop.request_stop();
                     },
                     stop.get_token()});
  EXPECT_THAT(reached, testing::AllOf(testing::Gt(0), testing::Lt(1)));
  EXPECT_TRUE(desk.live.board() == ran);
  EXPECT_EQ(desk.session.history().redoLabel(), "");
  desk.session.undo();
  EXPECT_EQ(desk.live.generation(), ran.generation - 1);
}

TEST(SessionEdits, ThePresentNeedsNoReplayHoweverSmallTheBudget) {
  Desk desk({{}, soup(512, 512)}, {.undo = 40'000});
  desk.run(500);
  desk.draw(cells("9o!"));
  desk.session.undo();
  EXPECT_EQ(desk.session.timeline().nearest(501).board.generation, 500U);
}

TEST(SessionEdits, TryingRulesIsWorkOnlyOnceTheBoardHasAFile) {
  Desk desk({{}, cells(kGlider)});
  desk.session.changeLaws([](const Laws&) { return Laws::parse("B36/S23"); });
  EXPECT_FALSE(desk.session.modified());
  desk.session.noteSaved(desk.session.mark());
  desk.session.undo();
  EXPECT_TRUE(desk.session.modified());
}

TEST(SessionEdits, TheStartOfRecoveredWorkIsNotTheBoardThatWasSaved) {
  Desk desk({});
  require(desk.session.load({{}, cells(kGlider), 4}, {true, Board{{}, cells(kRPentomino)}}));
  EXPECT_TRUE(desk.session.modified());
  desk.session.noteSaved(desk.session.mark());
  desk.session.reset();
  desk.run(9);
  EXPECT_TRUE(desk.session.modified());
}

TEST(SessionEdits, ForgetsTheOldestEditsToStayWithinItsBudget) {
  constexpr std::uint64_t kBudget = 1 << 20;
  Desk desk({}, {.undo = kBudget});
  for (int edit = 0; edit < 100; ++edit) {
    desk.draw(soup(512, 512, edit));
    desk.run(1);
    ASSERT_LE(desk.session.history().bytes(), kBudget);
  }
  EXPECT_GT(desk.session.timeline().log().first(), 60U);
  for (int entry = 0; entry < 200; ++entry) desk.session.undo();
  // An edit takes at least its 32 KiB of cells.
  EXPECT_THAT(100 - desk.live.generation(), testing::AllOf(testing::Ge(5U), testing::Le(32U)));
  desk.session.reset();
  EXPECT_EQ(desk.live.board(), (Board{{}, soup(512, 512, 0)}));
}

TEST(SessionEdits, AGestureThatComesBackToItsStartLeavesNothingToUndoOrSave) {
  Desk desk({{}, cells(kGlider)});
  desk.session.selectAll();
  const auto moveBy = [&](Coord x) {
    desk.session.change({"Move", 1}, [x](const Sheet& sheet, const Progress&) {
      return editing::moved(sheet, {x, 0});
    });
  };
  moveBy(5);
  moveBy(-5);
  EXPECT_EQ(desk.session.history().undoLabel(), "");
  EXPECT_FALSE(desk.session.modified());
  EXPECT_TRUE(desk.engineShows(cells(kGlider)));

  moveBy(2);
  EXPECT_EQ(desk.live.board().pattern, cells(kGlider, {2, 0}));
  desk.session.undo();
  EXPECT_EQ(desk.live.board().pattern, cells(kGlider));
}

TEST(SessionEdits, SmallEditsToALargeBoardShareIt) {
  Desk desk({{}, soup(2048, 2048)});
  for (Coord y = 1; y <= 20; ++y) desk.draw(cells("9o!", {0, y}));
  EXPECT_LT(desk.session.history().bytes(), bytesOf(desk.live.board().pattern) / 2);
}

TEST(SessionEdits, SaysSoWhenAnEditIsTooLargeToUndo) {
  Desk desk({}, {.undo = 100'000});
  desk.draw(soup(2048, 2048));
  EXPECT_TRUE(desk.live.board().pattern == soup(2048, 2048));
  EXPECT_LE(desk.session.history().bytes(), 100'000U);
  EXPECT_THAT(desk.notices, HasSubstr("cannot be undone"));
  EXPECT_EQ(desk.session.history().undoLabel(), "");
}

TEST(SessionEdits, AnEditThatIsTooMuchForTheEngineIsMadeAndCanBeUndone) {
  Desk desk({{}, cells(kGlider)});
  const Pattern vast = Pattern::filled({0, 0, 1 << 30, 1 << 30});
  desk.draw(vast);
  EXPECT_THAT(desk.notices, HasSubstr("memory budget"));
  EXPECT_TRUE(desk.live.board().pattern == vast);
  desk.session.undo();
  desk.run(4);
  EXPECT_EQ(desk.live.board().pattern, cells(kGlider, {1, 1}));
}

TEST(SessionEdits, CountsTheSelectionWhileItRuns) {
  const Board start{{}, soup(200, 200)};
  const Pattern mask = Figure{Figure::Shape::Ellipse, {-70, -70}, {30, 50}, 1, true}.cells();
  Desk desk(start);
  desk.run(5);
  desk.session.select(mask);
  EXPECT_EQ(desk.session.selectedPopulation(false),
            advanced(start, 5).pattern.within(mask).population());
}

}  // namespace
}  // namespace lifescope::test
