#include "core/session/live_comparison.hpp"

#include <gtest/gtest.h>

#include <random>

#include "tests/support/survey.hpp"

namespace lifescope::test {
namespace {

using enum SpeedRatio::Finding;

/// The share of seeded trials in which any of 40 looks, one after each pair, has the finding.
double shareFinding(SpeedRatio::Finding finding, double trueRatio, double noise) {
  constexpr int kTrials = 400;
  int found = 0;
  for (int seed = 0; seed < kTrials; ++seed) {
    std::mt19937 random(seed);
    std::lognormal_distribution<double> jitter(0, noise);
    std::bernoulli_distribution interrupted(0.03);
    const auto time = [&](double usual) {
      return usual * jitter(random) * (interrupted(random) ? 3 : 1);
    };
    PairedTimes times;
    bool ever = false;
    for (int pair = 0; pair < 40 && !ever; ++pair) {
      const double first = time(1);
      times.add(first, time(trueRatio));
      ever = times.ratio().finding == finding;
    }
    found += ever;
  }
  return static_cast<double>(found) / kTrials;
}

TEST(PairedTimes, EqualEnginesAreSeldomCalledDifferent) {
  for (const double noise : {0.02, 0.1, 0.3, 0.6})
    EXPECT_LT(shareFinding(Different, 1, noise), 0.05) << noise;
  EXPECT_GT(shareFinding(AboutTheSame, 1, 0.1), 0.8);
}

TEST(PairedTimes, HalfAsFastAgainIsFound) {
  for (const double ratio : {1.5, 1 / 1.5}) {
    EXPECT_GT(shareFinding(Different, ratio, 0.1), 0.95);
    EXPECT_LT(shareFinding(AboutTheSame, ratio, 0.1), 0.01);
  }
}

TEST(LiveComparison, JudgesByPairedCopiesAlone) {
  using enum StepTiming::Source;
  const EngineId cpu{EngineKind::Cpu};
  const EngineId device = EngineId::on(survey().inventory.find(""));
  LiveComparison comparison;
  for (Generation sample = 1; sample <= 4; ++sample) {
    comparison.add({cpu, 1, sample, false, "", Trial, 900});
    comparison.add({device, 70, sample, false, "", Trial, 900});
    EXPECT_EQ(comparison.verdict().value().speed.finding, StillMeasuring);
    comparison.add({cpu, 6, sample, false, "", Copy, 900});
    comparison.add({sample % 2 == 0 ? cpu : device, 100, sample});
    comparison.add({device, 2, sample, false, "", Copy, 900});
  }
  const LiveComparison::Verdict verdict = comparison.verdict().value();
  EXPECT_EQ(verdict.speed.finding, Different);
  EXPECT_NEAR(verdict.speed.low, 3, 1e-6);
  EXPECT_FALSE(verdict.tooSmall);
  comparison.add({cpu, 6, 5, false, "", Copy, 9});
  comparison.add({device, 2, 5, false, "", Copy, 9});
  EXPECT_TRUE(comparison.verdict().value().tooSmall);
  EXPECT_EQ(comparison.verdict().value().speed.finding, StillMeasuring);
  comparison.add({device, 2, 5, true, "", Copy, 900});
  EXPECT_FALSE(comparison.verdict());
}

}  // namespace
}  // namespace lifescope::test
