#include <gtest/gtest.h>

#include <cstdlib>

#include "tests/support/shell.hpp"

int main(int argc, char** argv) {
  // Properties are seeded, so that a run can be repeated. Set RC_PARAMS to try other cases.
  setenv("RC_PARAMS", "seed=1 max_success=100", 0);
  // The tests neither use nor change the speeds and tuning that the user has stored.
  const lifescope::test::Scratch data;
  setenv("XDG_DATA_HOME", data.path().c_str(), 1);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
