#include <gtest/gtest.h>

#include <cstdlib>

int main(int argc, char** argv) {
  // Properties are seeded, so that a run can be repeated. Set RC_PARAMS to try other cases.
  setenv("RC_PARAMS", "seed=1 max_success=100", 0);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
