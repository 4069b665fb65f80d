// One process whose loader has a driver that crashes, and one that fails when it is told to.

#include <QApplication>
#include <fstream>
#include <future>

#include "drivers/vendors.hpp"
#include "lifescope/editing/operations.hpp"
#include "window/window_test.hpp"

namespace lifescope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class BadDrivers : public testing::Environment {
  void SetUp() override {
    setenv("OCL_ICD_VENDORS", makeVendors(folder_, {"crash-listing", "flaky"}).c_str(), 1);
    setenv("FAKE_DRIVER_SWITCH", (folder_ / "broken").c_str(), 1);
  }
  Scratch folder_;
};

[[maybe_unused]] const testing::Environment* const kDrivers =
    testing::AddGlobalTestEnvironment(new BadDrivers);

class FailureTest : public WindowTest {
 protected:
  ~FailureTest() override { mend(); }
  static void breakDevice() { const std::ofstream file(std::getenv("FAKE_DRIVER_SWITCH")); }
  static void mend() { std::filesystem::remove(std::getenv("FAKE_DRIVER_SWITCH")); }
};

TEST_F(FailureTest, TheWindowNamesADriverThatCrashesAndRunsOnAnother) {
  launch({.surveyor = survey});
  waitUntil([&] { return status().engine && status().engine->device; });
  EXPECT_THAT(notices(), AllOf(HasSubstr("crash-listing.icd"), HasSubstr("crashed")));
}

TEST_F(FailureTest, TheBoardRunsWhileADriverHangsAndMovesOverWhenItIsFound) {
  std::promise<void> answer;
  launch({.surveyor = [answered = answer.get_future().share()](const std::stop_token&) {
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
  unsetenv("LIFESCOPE_DRIVER_TIMEOUT");
}

TEST_F(FailureTest, ARunGoesOnWithItsEditsOnAnotherEngine) {
  const Board start{{}, soup(60, 60)};
  launchWith(start, {EngineKind::OpenCl});
  drag({-20, 0}, {20, 0});
  const Board drawn = board();
  press("Return");
  waitUntil([&] { return status().generation > 10; });
  breakDevice();
  waitUntil([&] { return status().engine && !status().engine->device; });
  EXPECT_THAT(notices(),
              AllOf(HasSubstr("CL_OUT_OF_RESOURCES"), HasSubstr("goes on from generation")));
  waitUntil([&, from = status().generation] { return status().generation > from + 3; });
  const Board end = board();
  EXPECT_EQ(end, advanced(drawn, end.generation));
  EXPECT_EQ(find<QComboBox>("Engine").currentText(), "Automatic");
}

TEST_F(FailureTest, WhicheverCallFailsTheBoardIsWholeWithEveryEdit) {
  const Board start{Laws::parse("B3/S23:T90,90"), soup(60, 60)};
  const Edit stroke{{}, cells("9o!", {31, 35})};
  Board expected = advanced(start, 7);
  expected.pattern = stroke.appliedTo(expected.pattern);
  expected = advanced(expected, 5);
  const std::vector<std::function<void(LiveBoard&)>> calls{
      [](LiveBoard& live) { live.advance(3, {}); },
      [](LiveBoard& live) { live.census(); },
      [](LiveBoard& live) { live.render({{0, 0, 9, 9}, 0}); },
      [](LiveBoard& live) { live.board(); },
      [](LiveBoard& live) { live.setEngine({EngineKind::Cpu}); },
      [&](LiveBoard& live) { live.apply({{}, expected.pattern}); }};
  for (const auto& call : calls) {
    std::string told;
    LiveBoard live(
        {.choice = {EngineKind::OpenCl},
         .devices = []() -> const opencl::Inventory& { return survey().inventory; }},
        [&](const RunnerNotice& notice) { told += notice.message; }, [] {});
    live.load(start);
    live.advance(7, {});
    live.apply(stroke);
    live.advance(5, {});
    breakDevice();
    call(live);
    EXPECT_EQ(live.board(), expected);
    EXPECT_THAT(told, HasSubstr("goes on from generation 12, on CPU"));
    mend();
  }
}

}  // namespace
}  // namespace lifescope::test
