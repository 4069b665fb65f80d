#include <gmock/gmock.h>

#include "core/rules/files/transition_list.hpp"
#include "tests/support/rules.hpp"

namespace lifescope::test {
namespace {

using families::RuleFile;

Rule ruleOf(const std::string& sections) {
  return Rule(RuleFile::ofText("@RULE Mine\n" + sections, "Mine.rule"));
}

std::string tableOf(const std::string& lines) {
  return "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n" + lines;
}

TEST(RuleFile, TheFirstTransitionThatMatchesDecidesAndVariablesAreBound) {
  const Rule rule = ruleOf(tableOf("var a={1,2}\n0,1,0,1,0,2 # first\n0,a,0,a,0,a\n"));
  EXPECT_EQ(advanced({{rule, {}}, cells("A.A3$B.B3$A.B!")}, 1).pattern, cells("ABA3$3B3$A.B!"));
}

TEST(RuleFile, WhatIsTypedLooselyIsKeptAsGollyReadsIt) {
  EXPECT_EQ(ruleOf("@TABLE # t\n N_States = 3 # c\nneighbourhood : von neumann\nsymmetries: "
                   "Rotate4\n0 1 0 0 0 2\n0,2,0,0,0,1;\n"),
            ruleOf(tableOf("0,1,0,0,0,2\n0,2,0,0,0,1\n")));
}

TEST(RuleFile, RunsWithoutIconsThatCannotBeRead) {
  const Rule rule = ruleOf(tableOf("@ICONS\nXPM\n\"2 2 1 1\"\n\". c #000000\"\n\".\"\n"));
  EXPECT_THAT(rule.as<RuleFile>()->warnings(),
              testing::ElementsAre(testing::HasSubstr("line 10: a row")));
}

TEST(RuleFile, ReadsATree) {
  // A cell is born beside a live one, and none dies.
  const Rule rule = ruleOf(
      "@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n"
      "1 0 1\n1 1 1\n2 0 1\n2 1 1\n3 2 3\n3 3 3\n4 4 5\n4 5 5\n5 6 7\n");
  EXPECT_EQ(advanced({{rule, {}}, cells("o!")}, 1).pattern, cells("bo$3o$bo!", {-1, -1}));
}

TEST(RuleFile, GivesStatesTheirNamesColoursAndIcons) {
  const Rule rule =
      ruleOf(tableOf("1,0,0,0,0,2\n") +
             "@NAMES\n1 <b>head</b>\n@COLORS\n2 255 128 0 orange\n"
             "@ICONS\nXPM\n\"2 2 2 1\"\n\". c #000000\"\n\"A c #FFFFFF\"\n\"A.\"\n\".A\"\n");
  EXPECT_EQ(rule.meaningOf(1).name, "<b>head</b>");
  EXPECT_EQ(rule.meaningOf(2).shade.onDark, 0xFFFF8000U);
  EXPECT_EQ(rule.definition().icons.at(2).side, 2);
}

TEST(RuleFile, AFaultIsGivenItsLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {tableOf("\n0,1,0,0,2\n"), "Mine.rule, line 7: a transition of vonNeumann has 6 entries"},
      {tableOf("0,1,0,0,3,1\n"), "line 6: there is no state 3"},
      {tableOf("0,1,0,0,q,1\n"), "line 6: \"q\" is neither a state nor a variable"},
      {tableOf("var a={1,2}\n0,1,0,0,0,a\n"), "line 7: the output \"a\" has several states"},
      {tableOf("0,{1,2},0,0,0,1\n"), "line 6: a set of states needs a name"},
      {tableOf("0,0,0,0,0,1\n"), "which would fill"},
      {"@TABLE\nn_states:257\n", "line 3: n_states is \"257\""},
      {"@TABLE\nn_states:2\nneighborhood:cubic\n", "line 4: the neighborhood \"cubic\""},
      {"@TABLE\nn_states:2\nneighborhood:hexagonal\nsymmetries:rotate4\n",
       "line 5: hexagonal has no symmetries"},
      {"@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n1 0 1\n2 0 1\n",
       "line 7: \"1\" is no earlier node"},
      {"@COLORS\n1 2 3 4\n", "neither a @TABLE nor a @TREE"}};
  for (const auto& fault : faults)
    EXPECT_THAT(errorOf([&] { ruleOf(fault.first); }), testing::HasSubstr(fault.second));
}

TEST(RuleFile, ANameCannotLeaveItsFolder) {
  for (const char* name : {"../x", "/etc/x", "a\\b", "", ".."})
    EXPECT_FALSE(RuleFile::isName(name)) << name;
}

TEST(RuleFile, ATableInSeveralPartsDecidesAsOneWhole) {
  Random random(8);
  rule_files::TransitionList list{.states = 4,
                                  .order = {4, 1, 2, 5, 8, 7, 6, 3, 0},
                                  .sets = {{0}, {1}, {2, 3}, {0, 1, 2, 3}, {0, 1, 2, 3}}};
  for (int line = 0; line < 200; ++line) {
    auto& transition = list.transitions.emplace_back();
    for (auto& input : transition.inputs) input = random() % list.sets.size();
    transition.output = random() % 4;
  }
  const Diagram whole = list.compiled();
  const Diagram parted = list.compiled(2000);
  ASSERT_EQ(whole.parts, 1);
  ASSERT_GT(parted.parts, 2);
  for (int round = 0; round < 20'000; ++round) {
    States3x3 square;
    for (State& state : square) state = random() % 4;
    ASSERT_EQ(parted.next(square), whole.next(square));
  }
}

TEST(Fading, IsToldByWhatAStateDoesAndNotByItsName) {
  for (const char* rule : {"345/2/4", "/2/3", "R2,C3,S2-4,B3-5"})
    EXPECT_TRUE(Rule::parse(rule).fades()) << rule;
  for (const char* rule : {"Life", "LifeHistory", "WireWorld"})
    EXPECT_FALSE(Rule::parse(rule).fades()) << rule;
  EXPECT_FALSE(
      ruleOf("@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n@NAMES\n2 Dying\n").fades());
}

}  // namespace
}  // namespace lifescope::test
