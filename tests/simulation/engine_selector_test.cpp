// The selector sees only numbers, so these tests give it engines whose speeds are made up.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>

#include "core/simulation/engine_selector.hpp"

namespace lifescope::test {
namespace {

struct Race {
  /// An candidate's generations a second, at a moment of the race.
  std::function<double(std::size_t candidate, double now)> rate;
  EngineSelector selector{{{}, {}}, 0, std::nullopt};
  std::optional<double> pace{};
  std::size_t running = 0;
  double now = 0;
  int handOvers = 0;
  std::array<double, 2> secondsOn{};

  void runFor(double seconds) {
    selector.setPace(pace);
    for (const double end = now + seconds; now < end;) {
      if (const std::size_t chosen = selector.choice(std::nullopt); chosen != running) {
        selector.handedOver(running = chosen, 0.001);
        ++handOvers;
      }
      const double slice = std::min(0.015, selector.sliceSeconds());
      const double generations =
          std::max(1.0, std::min(rate(running, now), pace.value_or(1e18)) * slice);
      const double stepping = generations / rate(running, now);
      selector.stepped(static_cast<Generation>(generations), stepping);
      const double passed = std::max(stepping, pace ? generations / *pace : 0);
      now += passed;
      secondsOn[running] += passed;
    }
  }
};

TEST(EngineSelector, MovesToAClearlyFasterEngine) {
  Race race{[](std::size_t candidate, double) { return candidate == 0 ? 1e4 : 1e5; }};
  race.runFor(10);
  EXPECT_GT(race.secondsOn[1], 9);
}

TEST(EngineSelector, DoesNotThrashBetweenEquals) {
  Race race{[](std::size_t candidate, double) { return candidate == 0 ? 1e5 : 1.1e5; }};
  race.runFor(100);
  EXPECT_GT(race.secondsOn[0], 95);
  EXPECT_LT(race.handOvers, 30);
}

TEST(EngineSelector, ChangesItsMindAsThePatternChanges) {
  Race race{[](std::size_t candidate, double now) {
    const bool settled = now > 5 && now < 20;
    const double learner = settled ? 1e7 : 1e3;
    return candidate == 0 ? 1e5 : learner;
  }};
  race.runFor(19);
  EXPECT_GT(race.secondsOn[1], 8);
  race.secondsOn = {};
  race.runFor(10);
  EXPECT_GT(race.secondsOn[0], 8);
}

TEST(EngineSelector, DoesNotCreditAChallengerWithAYoungPatternsCalming) {
  for (const double age : {0.05, 5.0}) {
    EngineSelector selector({{}, {}}, 0, std::nullopt);
    selector.stepped(static_cast<Generation>(1e5 * age), age);
    selector.handedOver(1, 0);
    for (const Generation count : {400, 600, 600}) selector.stepped(count, 0.004);
    EXPECT_EQ(selector.choice(std::nullopt), age < 1 ? 0U : 1U);
  }
}

TEST(EngineSelector, StaysHomeWhileHomeKeepsUpAndComesBack) {
  Race race{[](std::size_t candidate, double) { return candidate == 0 ? 1e4 : 1e6; },
            {{{}, {}}, 0, 0},
            60};
  race.runFor(60);
  EXPECT_EQ(race.handOvers, 0);
  race.pace = 1e5;
  race.runFor(2);
  EXPECT_EQ(race.running, 1U);
  race.pace = 60;
  race.runFor(2);
  EXPECT_EQ(race.running, 0U);
}

TEST(EngineSelector, PaysForAStartOnlyIfEnoughWorkIsLeft) {
  EngineSelector selector({{}, {.startupSeconds = 1, .promise = 0.5}}, 0, std::nullopt);
  selector.stepped(10, 0.01);
  EXPECT_EQ(selector.choice(500), 0U);
  EXPECT_EQ(selector.choice(50'000), 1U);
  selector.setTileCount(100'000'000);
  EXPECT_EQ(selector.choice(50'000), 0U);
}

TEST(EngineSelector, TriesFirstTheEngineThatStartsAtOnce) {
  EngineSelector selector(
      {{}, {.startupSeconds = 1, .promise = 0.5}, {.learns = true, .promise = 0.1}}, 0,
      std::nullopt);
  selector.stepped(10, 0.01);
  EXPECT_EQ(selector.choice(50'000), 2U);
}

TEST(EngineSelector, WaitsForACrowdToCalmAndThenGivesALearnerItsShareOfTheRun) {
  EngineSelector selector({{}, {.learns = true, .promise = 0.1, .firstTrialAge = 0.05}}, 0,
                          std::nullopt);
  selector.stepped(40, 0.04);
  EXPECT_EQ(selector.choice(1000), 0U);
  selector.stepped(20, 0.02);
  ASSERT_EQ(selector.choice(1000), 1U);
  selector.handedOver(1, 0, 1000);
  for (int probe = 0; probe < 9; ++probe) selector.stepped(1, 0.01);
  EXPECT_EQ(selector.choice(1000), 1U);
  selector.stepped(1, 0.02);
  EXPECT_EQ(selector.choice(1000), 0U);
}

TEST(EngineSelector, GoesBackSoonToAnEngineThatALoadSlowedDown) {
  // Other programs hold up the quick engine's threads, and one hand-over among them is very slow.
  Race race{[](std::size_t candidate, double now) {
    if (candidate == 1) return 1e3;
    return now > 60 && now < 62 ? 100 : 1e6;
  }};
  race.runFor(61.5);
  ASSERT_EQ(race.running, 1U);
  race.selector.handedOver(1, 60);
  race.runFor(3);
  race.secondsOn = {};
  race.runFor(10);
  EXPECT_GT(race.secondsOn[0], 9.5);
}

}  // namespace
}  // namespace lifescope::test
