#include "core/board/merge.hpp"

#include <gmock/gmock.h>

#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string merged(const char* ours, const char* theirs, const Pattern& cells = {}) {
  return planMerge(Laws::parse(ours), {Laws::parse(theirs), cells}).laws.text();
}

TEST(Merge, ABoundedGridTakesTheLargerWidthAndTheLargerHeight) {
  EXPECT_EQ(merged("B3/S23:T10,40", "B3/S23:P30,20"), "B3/S23:T30,40");
  EXPECT_EQ(merged("B3/S23:T0,8", "B3/S23:T30,20"), "B3/S23:T0,20");
  EXPECT_EQ(merged("B3/S23:S10", "B3/S23:T30,20"), "B3/S23:S30");
  EXPECT_EQ(merged("B3/S23", "B3/S23:T30,20"), "B3/S23");
}

TEST(Merge, AGridGrowsJustEnoughForCellsFromTheUnboundedPlane) {
  EXPECT_EQ(merged("B3/S23:T10,10", "B3/S23", cells(kGlider)), "B3/S23:T10,10");
  EXPECT_EQ(merged("B3/S23:T10,10", "B3/S23", patternOf({{20, -20}})), "B3/S23:T41,40");
  EXPECT_THROW(merged("B3/S23:T10,10", "B3/S23", patternOf({{kCoordLimit - 1, 0}})), Error);
}

TEST(Merge, TheRuleStaysWithANotice) {
  const MergePlan plan = planMerge({}, {Laws::parse("B36/S23"), {}});
  EXPECT_EQ(plan.laws, Laws{});
  EXPECT_THAT(plan.notices, ElementsAre(HasSubstr("B36/S23")));
  EXPECT_THAT(planMerge({}, {}).notices, ElementsAre());
}

}  // namespace
}  // namespace lifescope::test
