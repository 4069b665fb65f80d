#include <gtest/gtest.h>

#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

TEST(Numbers, ReadAsAPersonWritesThem) {
  EXPECT_EQ(formatCount(0), "0");
  EXPECT_EQ(formatCount(Population{1} << 70), "1,180,591,620,717,411,303,424");
  EXPECT_EQ(formatSigned(-1234), "-1,234");
  EXPECT_EQ(formatSeconds(12e-6), "12 µs");
  EXPECT_EQ(formatSeconds(0.9999e-3), "1 ms");
  EXPECT_EQ(formatSeconds(1234), "1,230 s");
  EXPECT_EQ(formatCellRate(47.04e12), "47 Tcells/s");
  EXPECT_EQ(formatBytes(std::uint64_t{80} << 30), "80 GiB");
  EXPECT_EQ(formatGenerationRate(1.25e6), "1.25 million gen/s");
  EXPECT_EQ(formatSpeedRatio(25.8), "26× faster than");
  EXPECT_EQ(formatSpeedRatio(0.4), "2.5× slower than");
}

TEST(Numbers, AWaitIsInItsLargestUnit) {
  EXPECT_EQ(formatWait(0.2), "1 second");
  EXPECT_EQ(formatWait(89), "89 seconds");
  EXPECT_EQ(formatWait(90), "2 minutes");
  EXPECT_EQ(formatWait(11'000), "3 hours");
  EXPECT_EQ(formatWait(1e6), "12 days");
  EXPECT_EQ(formatWait(1e14), "3,170,000 years");
}

TEST(Numbers, GenerationsHaveSeveralSpellings) {
  for (const char* million : {"1000000", "1,000,000", "1e6", "10^6", " 100E4 "}) {
    EXPECT_EQ(parseGenerations(million), 1'000'000) << million;
  }
  EXPECT_EQ(parseGenerations("2^62"), Generation{1} << 62);
  for (const char* wrong :
       {"", "-1", "1,5", "1.5", "2^63", "1e19", "1e", "ten", "9223372036854775808"}) {
    EXPECT_THROW(parseGenerations(wrong), Error) << wrong;
  }
}

TEST(Numbers, MemoryNeedsAUnit) {
  for (const char* text : {"2G", "2 gb", "2GiB", "2048M"})
    EXPECT_EQ(parseBytes(text), std::uint64_t{2} << 30) << text;
  for (const char* wrong : {"2", "0M", "G", "2X", "1.5G", "4000000000T"})
    EXPECT_THROW(parseBytes(wrong), Error) << wrong;
}

}  // namespace
}  // namespace lifescope::test
