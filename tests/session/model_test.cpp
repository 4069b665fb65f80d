// A session under random commands and failures, held to a model that keeps whole boards.

#include <gmock/gmock.h>

#include "core/editing/operations.hpp"
#include "core/session/session.hpp"
#include "tests/session/faulty_engine.hpp"

namespace lifescope::test {
namespace {

/// It has no log, no checkpoints and no engine but the reference.
struct Model {
  struct State {
    std::map<Generation, Board> edited;  // the board after the last edit of each generation
    Board start;
    Board now;
  };

  explicit Model(const Board& start) : state{{{start.generation, start}}, start, start} {}

  void record() {
    past.push_back(state);
    future.clear();
    travelling = false;
  }
  void moveTo(Generation generation) {
    const Board& base = std::prev(state.edited.upper_bound(generation))->second;
    state.now = advanced(base, generation - base.generation);
  }
  void edit(const Board& result) {
    if (result == state.now) return;
    record();
    state.edited.erase(state.edited.lower_bound(result.generation), state.edited.end());
    state.now = state.edited[result.generation] = result;
    if (result.generation == state.start.generation) state.start = result;
  }
  void travel(Generation generation) {
    if (generation == state.now.generation) return;
    if (!travelling) record();
    travelling = true;
    moveTo(generation);
  }
  void reset() {
    const Generation first = state.start.generation;
    if (state.now.generation == first && state.edited.rbegin()->first == first) return;
    record();
    state.now = editing::withLaws({state.start}, state.now.laws).board;
    state.edited = {{first, state.now}};
  }
  void restore(std::vector<State>& from, std::vector<State>& to) {
    to.push_back(std::exchange(state, from.back()));
    from.pop_back();
    travelling = false;
  }

  State state;
  std::vector<State> past;
  std::vector<State> future;
  bool travelling = false;
};

class Trial {
 public:
  Trial(unsigned seed, std::uint64_t undoBytes)
      : random_(seed),
        roomy_(undoBytes == 0),
        saved_{Laws::parse(seed % 2 == 0 ? "B3/S23" : "B3/S23:T70,50"), soup(30, 30, seed),
               seed % 3},
        model_(saved_),
        session_({.choice = faulty(faults_), .budget = {.undo = undoBytes}, .devices = inventory},
                 {.keepsPast = true, .rescuesNamedEngine = true},
                 {[this](const SessionNotice& notice) { notices += notice.message; }}) {
    require(session_.load(saved_, {.hasFile = true}));
  }

  void takeTurn() {
    constexpr std::array kActs{
        &Trial::draw,  &Trial::draw,   &Trial::operate,    &Trial::changeRule, &Trial::run,
        &Trial::run,   &Trial::travel, &Trial::undo,       &Trial::undo,       &Trial::redo,
        &Trial::reset, &Trial::save,   &Trial::breakEngine};
    (this->*kActs.at(random_() % kActs.size()))();
    const Board& now = model_.state.now;
    ASSERT_EQ(session_.board().generation(), now.generation);
    ASSERT_EQ(session_.board().laws(), now.laws);
    // Looking at the cells makes a checkpoint, and checks the engine, so it is not always done.
    if (random_() % 3 == 0) ASSERT_EQ(session_.board().board(), now);
    if (!session_.modified()) {
      ASSERT_GE(now.generation, saved_.generation);
      ASSERT_EQ(advanced(saved_, now.generation - saved_.generation), now)
          << "an edit counts as saved";
    }
    ASSERT_LE(session_.history().bytes(), session_.board().setup().budget.undoBytes());
    if (!roomy_) return;
    ASSERT_EQ(session_.history().undoLabel().empty(), model_.past.empty());
    ASSERT_EQ(session_.history().redoLabel().empty(), model_.future.empty());
  }

  void undoAll() {
    while (!session_.history().undoLabel().empty()) {
      undo();
      ASSERT_EQ(session_.board().board(), model_.state.now);
    }
    forgot = !model_.past.empty();
  }

  std::string notices;
  bool forgot = false;

 private:
  Point point() { return {between(random_, -20, 10), between(random_, -20, 10)}; }

  void draw() {
    Board result = model_.state.now;
    const Edit edit{Pattern::filled(Rect::at(point(), 9, 3)),
                    soup(8, 8, random_()).translated(point())};
    result.pattern = edit.appliedTo(result.pattern);
    session_.apply({"Draw"}, edit);
    model_.edit(result);
    EXPECT_TRUE(session_.modified());
  }

  void operate() {
    const Sheet sheet{model_.state.now, {Pattern::filled(Rect::at(point(), 12, 9))}};
    const auto operation = [offset = point(), turns = random_() % 2 == 0](const Sheet& each,
                                                                          const Progress&) {
      return turns ? editing::turned(each, kClockwise)
                   : editing::moved(each, {offset.x / 4, offset.y / 4});
    };
    session_.select(sheet.selection.mask);
    session_.change({"Change"}, operation);
    model_.edit(operation(sheet, {}).board);
  }

  void changeRule() {
    constexpr std::array kRules{"B3/S23", "B36/S23", "LifeHistory", "23/3/4"};
    const Laws laws{Rule::parse(kRules.at(random_() % kRules.size())), model_.state.now.laws.grid};
    session_.changeLaws([&](const Laws&) { return Laws(laws); });
    model_.edit(editing::withLaws({model_.state.now}, laws).board);
  }

  void run() {
    const Generation count = 1 + random_() % 20;
    require(session_.advance(count));
    session_.stop();
    model_.record();
    model_.moveTo(model_.state.now.generation + count);
  }

  void travel() {
    const Generation first = session_.timeline().log().first();
    const Generation target = first + random_() % (model_.state.now.generation - first + 20);
    session_.goTo(target);
    while (session_.seek()) session_.continueSeek({});
    model_.travel(target);
  }

  void undo() {
    if (!session_.history().undoLabel().empty()) model_.restore(model_.past, model_.future);
    session_.undo();
  }

  void redo() {
    if (!session_.history().redoLabel().empty()) model_.restore(model_.future, model_.past);
    session_.redo();
  }

  void reset() {
    session_.reset();
    model_.reset();
  }

  void save() {
    session_.snapshot([this](const Snapshot& snapshot) {
      saved_ = snapshot.sheet.board;
      session_.noteSaved(snapshot.mark);
    });
    session_.board().collect(true);
    EXPECT_EQ(saved_, model_.state.now);
    EXPECT_FALSE(session_.modified());
  }

  void breakEngine() {
    if (session_.board().setup().choice.custom) {
      (random_() % 2 == 0 ? faults_->callsToCrash : faults_->callsToGoWrong) =
          static_cast<int>(random_() % 6);
    } else {
      *faults_ = {};
      session_.board().setEngine(faulty(faults_));
    }
  }

  Random random_;
  bool roomy_;
  std::shared_ptr<Faults> faults_ = std::make_shared<Faults>();
  Board saved_;
  Model model_;
  Session session_;
};

TEST(Session, DoesAsAPlainModelWhateverIsAskedAndWhateverFails) {
  std::string notices;
  int forgot = 0;
  const char* wanted = std::getenv("LIFESCOPE_MODEL_SEEDS");
  for (unsigned seed = 0; seed < (wanted != nullptr ? std::stoul(wanted) : 24); ++seed) {
    // With the smaller budgets, checkpoints and then the oldest of the log have to go.
    Trial trial(seed, std::array<std::uint64_t, 3>{0, 150'000, 40'000}.at(seed / 2 % 3));
    for (int turn = 0; turn < 80; ++turn)
      ASSERT_NO_FATAL_FAILURE(trial.takeTurn()) << "seed " << seed << ", turn " << turn;
    ASSERT_NO_FATAL_FAILURE(trial.undoAll()) << "seed " << seed;
    notices += trial.notices;
    forgot += trial.forgot ? 1 : 0;
  }
  EXPECT_THAT(notices,
              testing::AllOf(testing::HasSubstr("it crashed"), testing::HasSubstr("cells wrong")));
  EXPECT_GT(forgot, 0);
}

}  // namespace
}  // namespace lifescope::test
