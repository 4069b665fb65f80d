#include "lifescope/system/child.hpp"

#include <gmock/gmock.h>

#include <csignal>

#include "lifescope/life/progress.hpp"
#include "support/boards.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

class ChildTest : public testing::Test {
 protected:
  /// The shell gives its number at the first question, and then does as it is told.
  void start(const std::string& then) {
    child_.emplace(
        "sh", std::vector<std::string>{"-c", "read a; echo said; echo $$ >&0; read b; " + then});
    process_ = std::stoi(child_->ask("", 60));
    ASSERT_TRUE(alive());
  }
  bool alive() const { return ::kill(process_, 0) == 0; }

  std::optional<system::Child> child_;
  int process_ = 0;
};

TEST_F(ChildTest, IsKilledWhenItsTimeIsUp) {
  start("exec sleep 1000");
  EXPECT_THAT(errorOf([&] { child_->ask("", 0.1); }), HasSubstr("did not finish within 100 ms"));
  EXPECT_FALSE(alive());
}

TEST_F(ChildTest, IsKilledOnACancelAndOnDestruction) {
  start("exec sleep 1000");
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(child_->ask("", 60, stop.get_token()), Cancelled);
  EXPECT_FALSE(alive());
  start("exec sleep 1000");
  child_.reset();
  EXPECT_FALSE(alive());
}

TEST_F(ChildTest, TellsHowItEndedAndWhatItPrinted) {
  start("kill -ABRT $$");
  EXPECT_EQ(child_->printed(), "said\n");
  EXPECT_EQ(errorOf([&] { child_->ask("", 60); }), "crashed (Aborted)");
}

}  // namespace
}  // namespace lifescope::test
