#include <gmock/gmock.h>

#include "core/session/session.hpp"
#include "tests/session/faulty_engine.hpp"

namespace lifescope::test {
namespace {

/// A board of so many tiles that it is copied aside, and so few cells that it is quick to step.
class LargeBoard : public testing::Test {
 protected:
  LargeBoard() {
    std::vector<Point> blinkers(std::size_t{3} * 96 * 96);
    for (Coord index = 0; index < std::ssize(blinkers); ++index)
      blinkers[index] = {index / 3 % 96 * 64 + 9 + index % 3, index / 3 / 96 * 64 + 9};
    start_.pattern = patternOf(blinkers).united(cells(kRPentomino, {-99, -99}));
    faults_->copiesMayFinish = gate_.get_future();
    require(session_.load(start_));
    require(session_.advance(3));
  }

  void askForSnapshot() {
    session_.snapshot(
        [this](const Snapshot& snapshot) { received_.push_back(snapshot.sheet.board); });
  }

  Board start_;
  std::shared_ptr<Faults> faults_ = std::make_shared<Faults>();
  Session session_{{.choice = faulty(faults_), .devices = inventory, .watched = true},
                   {true, true}};
  std::promise<void> gate_;  // after the session, which would otherwise wait for it for ever
  std::vector<Board> received_;
};

TEST_F(LargeBoard, RunsAndIsEditedWhileOneCopyIsReadForAllWhoWantIt) {
  askForSnapshot();
  askForSnapshot();
  session_.apply({"Draw"}, {{}, cells("9o!", {-300, 0})});
  require(session_.advance(2));
  EXPECT_EQ(session_.board().generation(), 5U);
  EXPECT_TRUE(received_.empty());
  gate_.set_value();
  session_.board().collect(true);
  const Board expected = advancedOnCpu(start_, 3);
  EXPECT_TRUE(received_ == std::vector({expected, expected}));
  EXPECT_EQ(session_.timeline().nearest(4).board.generation, 3U) << "it is a checkpoint too";
  EXPECT_EQ(faults_->copies, 1);
}

TEST_F(LargeBoard, ASnapshotWhoseDeviceFailsComesFromTheRescuedBoard) {
  faults_->losesCopies = true;
  askForSnapshot();
  gate_.set_value();
  session_.board().collect(true);
  EXPECT_TRUE(received_ == std::vector{advancedOnCpu(start_, 3)});
  EXPECT_FALSE(session_.board().engine().value().custom);
}

TEST_F(LargeBoard, ASnapshotThatIsLostIsNotReplacedByABoardWithLaterEdits) {
  faults_->losesCopies = true;
  askForSnapshot();
  session_.apply({"Draw"}, {{}, cells("9o!", {-300, 0})});
  gate_.set_value();
  session_.board().collect(true);
  EXPECT_TRUE(received_.empty());
  EXPECT_EQ(session_.board().board().pattern.state({-300, 0}), 1);
}

}  // namespace
}  // namespace lifescope::test
