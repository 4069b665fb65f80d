#include "core/simulation/editor.hpp"

#include <gmock/gmock.h>

#include "core/editing/figure.hpp"
#include "core/editing/operations.hpp"
#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

struct Desk {
  explicit Desk(const Board& start, EngineChoice choice = {EngineKind::Cpu},
                MemoryBudget budget = {}, double secondsReplayed = 0)
      : live(
            {.choice = std::move(choice), .budget = budget, .devices = inventory}, notify, [] {},
            secondsReplayed) {
    editor.load(start, start);
  }

  void run(Generation count, bool thenStop = true) {
    editor.noteRunning();
    live.advance(count, {});
    if (thenStop) editor.endRun();
  }
  void draw(const Pattern& drawn, std::uint64_t gesture = 0) {
    editor.apply({"Draw", gesture}, {{}, drawn});
  }
  template <typename Work>
  void change(const Work& work) {
    editor.change({"Change"}, [&](const Sheet& sheet, const Progress&) { return work(sheet); });
  }
  /// What the engine has, as opposed to what the host believes.
  bool engineShows(const Pattern& pattern) {
    const Viewport view{pattern.bounds().united({-9, -9, 9, 9}).grown(40), 0};
    return live.render(view) == render(pattern, view);
  }

  std::string notices;
  Notifier notify = [this](const RunnerNotice& notice) { notices += notice.message; };
  LiveBoard live;
  Editor editor{live, notify};
};

void actAtRandom(Desk& desk, Random& random, bool withGrids) {
  const auto point = [&] { return Point{between(random, -40, 40), between(random, -40, 40)}; };
  const auto pick = [&](Coord count) { return between(random, 0, count - 1); };
  const Figure figure{static_cast<Figure::Shape>(pick(3)), point(), point(), 1 + pick(4),
                      pick(2) == 0};
  const std::vector<std::function<void()>> acts{
      [&] { desk.draw(figure.cells().united(soup(12, 12, random()))); },
      // It draws too: only a board that has been fetched can tell that an edit changes nothing.
      [&] { desk.editor.apply({"Erase"}, {figure.pixels(), soup(12, 12, random())}); },
      [&] { desk.run(1 + pick(30)); }, [&] { desk.run(1 + pick(30), false); },
      [&] {
        const std::uint64_t stroke = 1 + random() / 2;
        for (int part = 0; part < 3; ++part) {
          desk.run(1 + pick(5), false);
          desk.draw(soup(20, 20, random()), stroke);
        }
      },
      [&] { desk.editor.reset(); },
      [&] {
        const auto laws = std::array{"B3/S23", "B36/S23", "B3/S23:T70,50", "B2/S:P90,90"}[pick(4)];

        desk.editor.setLaws(
            {"Rule"}, {Laws::parse(laws).rule, withGrids ? Laws::parse(laws).grid : Grid()}, true);
      },
      [&] {
        desk.change(
            [&](const Sheet& sheet) { return editing::moved(sheet, point(), pick(2) == 0); });
      },
      [&] { desk.change([&](const Sheet& sheet) { return editing::turned(sheet, kClockwise); }); },
      [&] { desk.change([&](const Sheet& sheet) { return editing::advanced(sheet); }); },
      [&] { desk.change(editing::inverted); }, [&] { desk.change(editing::clearedOutside); },
      [&] {
        desk.change(
            [&](const Sheet& sheet) { return editing::filledAtRandom(sheet, {0.4, random()}); });
      },
      [&] {
        desk.change([&](const Sheet& sheet) {
          return editing::pasted(sheet, Clip::of(soup(9, 7, random()).translated(point())),
                                 static_cast<PasteMode>(pick(4)));
        });
      }};
  if (pick(3) == 0) desk.editor.select(Pattern::filled(boxOf(point(), point())));
  acts[pick(static_cast<Coord>(acts.size()))]();
}

TEST(Editor, AnySequenceUndoneAndRedoneRestoresTheSameBoards) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Board start{{}, soup(30, 30, seed)};
    // One fetches its board for each entry. The other replays, and is looked at only through
    // frames.
    Desk fetching(start);
    Desk replaying(start, {static_cast<EngineKind>(seed % 4)}, {}, 1e9);
    std::vector<Board> undone;  // what each undo left
    const auto both = [&](const std::function<void(Desk&)>& act) {
      act(fetching);
      act(replaying);
      const Board& expected = fetching.live.board();
      return replaying.live.generation() == expected.generation &&
             replaying.live.laws() == expected.laws && replaying.engineShows(expected.pattern);
    };
    for (int turn = 0; turn < 30; ++turn) {
      const Board before = fetching.live.board();
      const std::uint64_t actSeed = random();
      ASSERT_TRUE(both([&](Desk& desk) {
        Random same(actSeed);
        actAtRandom(desk, same, seed % 4 != 3);
      }));
      const Board after = fetching.live.board();
      if (between(random, 0, 3) != 0 || after == before) continue;
      ASSERT_TRUE(both([](Desk& desk) { desk.editor.undo(); }));
      if (between(random, 0, 1) == 0) continue;
      ASSERT_TRUE(both([](Desk& desk) { desk.editor.redo(); }));
      ASSERT_EQ(fetching.live.board(), after);
    }
    while (fetching.editor.history().previous() != nullptr) {
      undone.push_back(fetching.live.board());
      ASSERT_TRUE(both([](Desk& desk) { desk.editor.undo(); }));
    }
    EXPECT_EQ(fetching.live.board(), start);
    EXPECT_EQ(fetching.editor.revision(), 0U);
    for (; !undone.empty(); undone.pop_back()) {
      ASSERT_TRUE(both([](Desk& desk) { desk.editor.redo(); }));
      ASSERT_EQ(fetching.live.board(), undone.back());
    }
  }
}

TEST(Editor, EachEditIsUndoneToTheBoardBeforeIt) {
  Random random(1);
  Desk desk({{}, soup(30, 30)});
  for (int turn = 0; turn < 300; ++turn) {
    desk.editor.endRun();
    const Board before = desk.live.board();
    const EditorState* last = desk.editor.history().previous();
    actAtRandom(desk, random, true);
    int entries = 0;
    for (; desk.editor.history().previous() != last; ++entries) desk.editor.undo();
    ASSERT_EQ(desk.live.board(), before);
    for (; entries > 0; --entries) desk.editor.redo();
  }
}

TEST(Editor, AStrokeThatChangesNothingLeavesRedoAlone) {
  Desk desk({});
  desk.draw(cells("3o!"));
  desk.editor.undo();
  desk.editor.apply({"Erase"}, {cells("9o!"), {}});
  EXPECT_EQ(desk.editor.history().redoLabel(), "Draw");
}

TEST(Editor, ABoardTooLargeToRedoDoesNotPushOutThePast) {
  Desk desk({}, {EngineKind::Cpu}, {.undo = 100'000});
  desk.draw(cells("3o!"));
  desk.draw(soup(2048, 2048));
  desk.editor.undo();
  EXPECT_THAT(desk.notices, HasSubstr("cannot be redone"));
  EXPECT_EQ(desk.editor.history().undoLabel(), "Draw");
}

TEST(Editor, AnEditDuringARunUndoesToTheGenerationAtWhichItWasMade) {
  const Board start{{}, cells(kRPentomino)};
  Desk desk(start);
  desk.run(37, false);
  desk.draw(cells("3o!", {50, 50}), 1);
  desk.run(5, false);
  desk.draw(cells("3o!", {60, 50}), 1);
  desk.run(20);
  const Board end = desk.live.board();
  desk.editor.undo();
  EXPECT_EQ(desk.live.board(), advanced(start, 37));
  desk.editor.undo();
  EXPECT_EQ(desk.live.board(), start);
  desk.editor.redo();
  desk.editor.redo();
  EXPECT_EQ(desk.live.board(), end);
}

TEST(Editor, AMomentIsReplayedWithItsEdits) {
  const Board start{{}, cells(kRPentomino)};
  Board expected = advanced(start, 10);
  expected.pattern = expected.pattern.united(cells(kGlider, {9, 9}));
  Desk desk({});
  desk.live.become({start, {{10, {{}, cells(kGlider, {9, 9})}}}, 25});
  EXPECT_EQ(desk.live.board(), advanced(expected, 15));
}

TEST(Editor, StepsOfALargeBoardAreUndoneExactly) {
  const Board start{Laws::parse("B3/S23:T4160,4160"), soup(4160, 4160)};
  Desk desk(start);
  for (int step = 0; step < 3; ++step) desk.run(1);
  desk.editor.undo();
  EXPECT_TRUE(desk.live.board() == advanced(start, 2, {EngineKind::Cpu}));
}

TEST(Editor, ForgetsTheOldestEntriesToStayWithinItsBudget) {
  constexpr std::uint64_t kBudget = 1 << 20;
  Desk desk({Laws::parse("B3/S23:T512,512"), soup(512, 512)}, {EngineKind::Cpu}, {.undo = kBudget});
  for (int step = 0; step < 100; ++step) desk.run(1);
  EXPECT_LE(desk.editor.history().bytes(), kBudget);
  for (int step = 0; step < 100; ++step) desk.editor.undo();
  // A generation takes at least its 32 KiB of cells.
  EXPECT_THAT(100 - desk.live.generation(), testing::AllOf(testing::Ge(10U), testing::Le(32U)));
}

TEST(Editor, AGestureThatComesBackToItsStartLeavesNothingToUndoOrSave) {
  Desk desk({{}, cells(kGlider)});
  desk.editor.selectAll();
  const auto moveBy = [&](Coord x) {
    desk.editor.change({"Move", 1}, [x](const Sheet& sheet, const Progress&) {
      return editing::moved(sheet, {x, 0});
    });
  };
  moveBy(5);
  moveBy(-5);
  EXPECT_EQ(desk.editor.history().undoLabel(), "");
  EXPECT_EQ(desk.editor.revision(), 0U);
  EXPECT_TRUE(desk.engineShows(cells(kGlider)));

  moveBy(2);
  EXPECT_EQ(desk.live.board().pattern, cells(kGlider, {2, 0}));
  desk.editor.undo();
  EXPECT_EQ(desk.live.board().pattern, cells(kGlider));
}

TEST(Editor, SmallEditsToALargeBoardShareIt) {
  Desk desk({{}, soup(2048, 2048)});
  desk.draw(cells("9o!"));
  const std::uint64_t first = desk.editor.history().bytes();
  for (Coord y = 1; y <= 20; ++y) desk.draw(cells("9o!", {0, y}));
  EXPECT_LT(desk.editor.history().bytes(), first + first / 4);
}

TEST(Editor, SaysSoWhenABoardIsTooLargeToUndo) {
  Desk desk({{}, soup(2048, 2048)}, {EngineKind::Cpu}, {.undo = 1000});
  desk.draw(cells("9o!"));
  EXPECT_THAT(desk.notices, HasSubstr("cannot be undone"));
  EXPECT_EQ(desk.editor.history().undoLabel(), "");
}

TEST(Editor, AnEditThatIsTooMuchForTheEngineIsMadeAndCanBeUndone) {
  Desk desk({{}, cells(kGlider)});
  const Pattern vast = Pattern::filled({0, 0, 1 << 30, 1 << 30});
  desk.draw(vast);
  EXPECT_THAT(desk.notices, HasSubstr("memory budget"));
  EXPECT_TRUE(desk.live.board().pattern == vast);
  desk.editor.undo();
  desk.run(4);
  EXPECT_EQ(desk.live.board().pattern, cells(kGlider, {1, 1}));
}

TEST(Editor, CountsTheSelectionWhileItRuns) {
  const Board start{{}, soup(200, 200)};
  const Pattern mask = Figure{Figure::Shape::Ellipse, {-70, -70}, {30, 50}, 1, true}.cells();
  Desk desk(start);
  desk.run(5);
  EXPECT_EQ(desk.live.count(mask, false), advanced(start, 5).pattern.within(mask).population());
}

}  // namespace
}  // namespace lifescope::test
