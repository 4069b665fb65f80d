#include "core/lab/tuner.hpp"

#include <gmock/gmock.h>

#include "core/engines/opencl/proven_plans.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/survey.hpp"

namespace lifescope::test {
namespace {

using opencl::Tuning;

std::vector<opencl::Parameter> parameters() {
  return {{"a", {1, 2, 3}}, {"b", {1, 2}}};
}

TEST(Tuner, FindsTheFastestThatIsRight) {
  const lab::Tuned tuned = lab::search(
      parameters(),
      [](Tuning tuning) -> std::optional<double> {
        if (tuning["a"] == 3) return std::nullopt;
        return 10 - tuning["a"] - tuning["b"];
      },
      1000);
  EXPECT_EQ(tuned.winner, (Tuning{{"a", 2}, {"b", 2}}));
  EXPECT_EQ(tuned.seconds, 6);
  EXPECT_EQ(tuned.defaultSeconds, 10);
}

TEST(Tuner, ALuckyTimeOrATinyGainDoesNotWin) {
  int calls = 0;
  EXPECT_EQ(lab::search(
                parameters(), [&](const Tuning&) { return ++calls == 2 ? 5 : 10; }, 1000)
                .winner,
            Tuning());
  EXPECT_EQ(lab::search(
                parameters(), [](const Tuning& tuning) { return tuning.empty() ? 10 : 9.9; }, 1000)
                .winner,
            Tuning());
}

TEST(Tuner, StopsWhenItsTimeIsUpAndRefusesADeviceThatIsWrong) {
  EXPECT_EQ(lab::search(parameters(), [](const Tuning&) { return 1; }, 0).candidates.size(), 1U);
  EXPECT_THROW(lab::search(parameters(), [](const Tuning&) { return std::nullopt; }, 1000), Error);
}

TEST(Tuner, TheLastValueOfEveryParameterGivesTheRightCells) {
  for (const drivers::Device& device : survey().inventory.usable) {
    Tuning tuning;
    for (const auto& [name, values] :
         opencl::parametersOf(device.facts(), opencl::shapeFor(device.facts())))
      tuning[name] = values.back();
    EXPECT_TRUE(lab::TestTrack().time(device, tuning, 700));
    for (const opencl::Verdict& verdict : opencl::verdictsOn(device)) EXPECT_EQ(verdict.fault, "");
  }
}

TEST(Tuner, AStoredValueIsUsedOnlyIfItIsAllowed) {
  const Tuning used = opencl::tuningFor({}, opencl::KernelShape::Cpu,
                                        {{"block_rows", 64}, {"block_words", 1 << 30}});
  EXPECT_EQ(used.at("block_rows"), 64);
  EXPECT_EQ(used.at("block_words"), 70);
}

}  // namespace
}  // namespace lifescope::test
