#include "lifescope/engines/rule/compiled_rule.hpp"

#include <gtest/gtest.h>

#include "support/boards.hpp"

namespace lifescope::test {
namespace {

void expectCircuitFollows(const Rule& rule) {
  const TruthTable table = CompiledRule(rule).circuit(0).truthTable();
  for (int alive = 0; alive <= 1; ++alive) {
    for (int near = 0; near <= 5; ++near) {
      for (int far = 0; far <= 3; ++far) {
        const int inputs = (near + alive) | far << 3 | alive << 5;
        ASSERT_EQ((table >> inputs & 1) != 0, rule.next(alive != 0, near + far)) << rule.text();
      }
    }
  }
}

TEST(CompiledRule, CircuitsFollowTheirRules) {
  for (const char* rule : {"B3/S23", "B/S", "B12345678/S012345678", "B8/S0"})
    expectCircuitFollows(Rule::parse(rule));
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    expectCircuitFollows(
        {static_cast<Rule::Counts>(random() % 256 * 2), static_cast<Rule::Counts>(random() % 512)});
  }
}

TEST(CompiledRule, WellKnownRulesTakeFewGates) {
  EXPECT_EQ(CompiledRule({}).circuit(0).gates.size(), 4U);
  for (const NamedRule& named : namedRules()) {
    EXPECT_LE(CompiledRule(Rule::parse(named.rule)).circuit(0).gates.size(), 12U) << named.name;
  }
}

TEST(CompiledRule, GatesHaveShortExpressions) {
  EXPECT_EQ(expressionFor(0x80), "(a & (b & c))");
  EXPECT_EQ(expressionFor(0x0f), "~a");
  for (int table = 0; table < 256; ++table) {
    EXPECT_LE(std::ranges::count(expressionFor(static_cast<std::uint8_t>(table)), '('), 5) << table;
  }
}

}  // namespace
}  // namespace lifescope::test
