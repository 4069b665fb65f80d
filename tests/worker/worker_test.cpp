#include <gmock/gmock.h>

#include <csignal>
#include <future>

#include "core/life/progress.hpp"
#include "core/worker/connection.hpp"
#include "tests/support/boards.hpp"
#include "tests/worker/questions.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;
using worker::Connection;

class WorkerTest : public testing::Test {
 protected:
  std::string failureOf(const std::string& word, const worker::Patience& patience = {60}) {
    return errorOf([&] { connection_->ask(Do{word}, patience); });
  }
  bool alive() const { return ::kill(id_, 0) == 0; }

  std::shared_ptr<worker::Process> process_ =
      std::make_shared<worker::Process>(OBEDIENT_WORKER, worker::Variables{}, worker::Output::Kept);
  std::unique_ptr<Connection> connection_ = std::make_unique<Connection>(process_);
  int id_ = connection_->ask(Do{}, {60}).first;
};

TEST_F(WorkerTest, CarriesMessagesOfAnySizeAndSharesMemory) {
  std::string load;
  load.resize(20'000'000, 'x');
  EXPECT_TRUE(connection_->ask(Do{"", load}, {60}).second == load);
  std::ranges::copy(std::string("abc"), connection_->shared<char>().begin());
  connection_->ask(Do{"reverse"}, {60});
  EXPECT_EQ(std::string(connection_->shared<char>().data(), 3), "cba");
}

TEST_F(WorkerTest, GoesOnAfterAFailure) {
  EXPECT_EQ(failureOf("fail"), "it would not");
  EXPECT_EQ(connection_->ask(Do{}, {60}).first, id_);
}

TEST_F(WorkerTest, IsKilledWhenItsTimeIsUpAndEveryConnectionLearnsWhy) {
  Connection other(process_);
  EXPECT_EQ(failureOf("hang", {0.1}), "did not finish within 100 ms");
  EXPECT_FALSE(alive());
  EXPECT_EQ(errorOf([&] { other.ask(Do{}, {60}); }), "did not finish within 100 ms");
}

TEST_F(WorkerTest, IsWaitedForWhileItShowsProgressOrAnotherQuestionMayHoldItUp) {
  EXPECT_EQ(failureOf("toil", {1}), "no error");
  std::stop_source stop;
  auto building = std::async(std::launch::async, [&] {
    return unlessCancelled(
        [&] { return Connection(process_).ask(Do{"hang"}, {60, stop.get_token(), true}); });
  });
  EXPECT_EQ(failureOf("sleep", {1}), "no error");
  stop.request_stop();
  EXPECT_FALSE(building.get());
  EXPECT_EQ(failureOf("sleep", {1}), "no error");
}

TEST_F(WorkerTest, IsNotWaitedForWhileItOnlySleeps) {
  EXPECT_EQ(failureOf("sleep", {1}), "did not finish within 1 s");
}

TEST_F(WorkerTest, EndsWithItsLastUser) {
  process_.reset();
  EXPECT_TRUE(alive());
  connection_.reset();
  EXPECT_FALSE(alive());
}

TEST_F(WorkerTest, TellsHowItEndedAndWhatItPrinted) {
  connection_->ask(Do{"print", "said"}, {60});
  EXPECT_EQ(process_->printed(), "said\n");
  connection_->ask(Do{"print", std::string(5'000'000, 'x')}, {60});
  EXPECT_EQ(process_->printed().size(), 65'536U);
  EXPECT_EQ(failureOf("abort"), "crashed (Aborted)");
}

TEST(Worker, ThatIsMissingIsNamed) {
  EXPECT_THAT(errorOf([] { worker::Process("/nowhere/worker"); }),
              HasSubstr("/nowhere/worker could not be started: No such file"));
}

TEST(Message, ThatIsCutShortOrPromisesTooMuchIsRefused) {
  const std::string whole = worker::encode(Do{"word", "load"});
  EXPECT_EQ(worker::Reader(whole).next<Do>().load, "load");
  for (std::size_t size = 0; size < whole.size(); ++size)
    EXPECT_THROW(worker::Reader(whole.substr(0, size)).next<Do>(), worker::DamagedMessage);
  EXPECT_THROW(worker::Reader(worker::encode(std::uint64_t{1} << 40)).next<std::vector<int>>(),
               worker::DamagedMessage);
}

}  // namespace
}  // namespace lifescope::test
