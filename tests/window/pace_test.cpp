#include <gmock/gmock.h>

#include "tests/window/window_test.hpp"

namespace lifescope::test {
namespace {

class PaceTest : public WindowTest {
 protected:
  static void typeStep(const QString& text) {
    press("Ctrl+Shift+T");
    type(text);
    press("Return");
  }

  Generation step() { return window_->document().stepSize().generations(); }
};

TEST_F(PaceTest, AGunIsSteppedByItsPeriod) {
  launchWith({{}, cells(kGosperGun)});
  typeStep("30");
  for (const char* key : {"Tab", "Shift+Space", "Shift+Space", "Ctrl+B"}) press(key);
  EXPECT_EQ(board().generation, 60U);
  press("Return");
  waitUntil([&] { return status().generation > 200; });
  press("Return");
  EXPECT_EQ(board().pattern.clipped(cells(kGosperGun).bounds()), cells(kGosperGun));
  EXPECT_EQ(window_->document().speed(), 30);
}

TEST_F(PaceTest, AStepHasABaseAndAnExponent) {
  launchWith({});
  typeStep("8^2");
  press("}");
  EXPECT_EQ(step(), 512U);
  for (int times = 0; times < 5; ++times) press("{");
  EXPECT_EQ(step(), 1U);
  for (int times = 0; times < 30; ++times) press("}");
  EXPECT_EQ(step(), Generation{1} << 48);
  for (const char* wrong : {"0", "2^60", "many"}) {
    typeStep(wrong);
    EXPECT_NE(notices(), "") << wrong;
    press("Esc");
    EXPECT_EQ(notices(), "");
  }
  EXPECT_EQ(step(), Generation{1} << 48);
}

TEST_F(PaceTest, HyperspeedKeepsRaisingTheStep) {
  launchWith({{}, cells(kGosperGun)}, {EngineKind::HashLife});
  window_->document().setSpeed(2000);
  press("Shift+H");
  press("Return");
  waitUntil([&] { return step() >= 1024; });
  EXPECT_GE(status().generation, 64U * 1023);
  press("Ctrl+R");
  EXPECT_EQ(step(), 1U);
}

}  // namespace
}  // namespace lifescope::test
