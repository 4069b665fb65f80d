// The fuzzer's seeds, and each input with which it has found a fault, are in inputs/TARGET/.

#include <gtest/gtest.h>

#include "core/life/error.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/shell.hpp"

namespace lifescope::test {
namespace {

TEST(Fuzzing, SeedsAreReadAndFindingsAreReadOrRefused) {
  for (const fuzz::Target& target : fuzz::targets()) {
    int seeds = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(std::filesystem::path(INPUTS) / target.name)) {
      SCOPED_TRACE(file.path());
      const bool isSeed = file.path().filename().string().starts_with("seed");
      seeds += isSeed ? 1 : 0;
      try {
        target.run(contentsOf(file.path()));
      } catch (const Error& error) {
        EXPECT_FALSE(isSeed) << error.what();
      }
    }
    EXPECT_GT(seeds, 0) << target.name;
  }
}

}  // namespace
}  // namespace lifescope::test
