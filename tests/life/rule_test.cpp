#include <gmock/gmock.h>

#include "support/boards.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

TEST(Rule, ReadsTheUsualSpellings) {
  const std::vector<std::pair<std::string, std::string>> spellings{
      {"B3/S23", "B3/S23"},
      {"b3s23", "B3/S23"},
      {"23/3", "B3/S23"},
      {"S23/B3", "B3/S23"},
      {" B3 / S32 ", "B3/S23"},
      {"B3_S23", "B3/S23"},
      {"B3/23", "B3/S23"},
      {"B234", "B234/S"},
      {"B2/S", "B2/S"},
      {"/2", "B2/S"},
      {"S245/B368", "B368/S245"},
      {"B/S", "B/S"},
      {"life", "B3/S23"},
      {"HighLife", "B36/S23"},
      {"day and night", "B3678/S34678"},
      {"Day&Night", "B3678/S34678"},
      {"Conway's Life", "B3/S23"},
      {"2x2", "B36/S125"}};
  for (const auto& [written, canonical] : spellings)
    EXPECT_EQ(Rule::parse(written).text(), canonical) << written;
}

TEST(Rule, NamesWhatItRefuses) {
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"", "empty"},
      {"B39/S23", "neighbour count 9"},
      {"NoSuchRule", "unknown rule \"NoSuchRule\""},
      {"345/2/4", "Generations"},
      {"/2/3", "Generations"},
      {"B2/S345/C4", "Generations"},
      {"B2-a/S12", "isotropic"},
      {"B3_S23-a4ei6", "isotropic"},
      {"B2/S34H", "hexagonal"},
      {"B2/S013V", "von Neumann"},
      {"w22", "Wolfram"},
      {"LifeHistory", "History"},
      {"R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"},
      {"B3/B3", "unknown rule"},
      {"B3/S23x", "unexpected character \"x\""},
      {"23", "unknown rule"}};
  for (const auto& refusal : refusals) {
    EXPECT_THAT(errorOf([&] { Rule::parse(refusal.first); }), HasSubstr(refusal.second));
  }
}

TEST(Rule, StoresNoBirthFromNothing) {
  const Rule steady = Rule::parse("B0123478/S01234678");
  EXPECT_FALSE(steady.strobes());
  EXPECT_EQ(steady.onStoredCells(5), Rule{});

  const Rule strobing = Rule::parse("B03/S23");
  EXPECT_TRUE(strobing.strobes());
  EXPECT_EQ(strobing.onStoredCells(0).text(), "B1245678/S0145678");
  EXPECT_EQ(strobing.onStoredCells(1).text(), "B56/S58");
}

}  // namespace
}  // namespace lifescope::test
