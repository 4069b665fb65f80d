#include <gmock/gmock.h>

#include "core/formats/pattern_file.hpp"
#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

using formats::Format;
using formats::readText;
using testing::HasSubstr;

/// A file whose root of `level` has one cell, just south-east of its centre.
std::string fileWithRootOfLevel(int level) {
  std::string text = "[M2]\n*$\n";
  for (int each = 4; each < level; ++each)
    text += std::to_string(each) + " " + std::to_string(each - 3) + " 0 0 0\n";
  return text + std::to_string(level) + " 0 0 0 " + std::to_string(level - 3) + "\n";
}

TEST(Macrocell, PutsTheRootsCentreAtGollysPlace) {
  for (const int level : {4, 5, 6, 7, 8, 62, 63, 200}) {
    EXPECT_EQ(readText(fileWithRootOfLevel(level)).board.pattern, patternOf({{0, 1}})) << level;
  }
}

TEST(Macrocell, ReadsFilesThatGoDownToSingleCells) {
  EXPECT_EQ(readText("[M2]\n#R B3/S23\n1 1 0 0 1\n2 0 1 0 0\n").board.pattern,
            patternOf({{0, -1}, {1, 0}}));
}

TEST(Macrocell, NeverExpandsAPattern) {
  const Board board{
      {}, Pattern::filled(Rect::at({-5, -7}, Coord{1} << 60, Coord{1} << 60)), Generation{1} << 61};
  const std::string text = formats::writeText(Format::Macrocell, board);
  EXPECT_LT(text.size(), 20'000U);
  EXPECT_EQ(readText(text).board, board);
  EXPECT_THAT(errorOf([&] { formats::writeText(Format::Rle, board); }),
              HasSubstr("save it as macrocell"));
}

TEST(Macrocell, ErrorsNameTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"[M2]\n*********$\n", "line 2: a leaf is larger"},
      {"[M2]\n*$\n4 1 0 0\n", "line 3: a node needs five"},
      {"[M2]\n*$\n4 1 0 0 0\n.*$\n", "line 4: the nodes end before the root"},
      {"[M2]\n1 0 2 0 0\n", "line 2: a cell is in state 2"},
      {fileWithRootOfLevel(63) + "64 61 0 0 0\n", "2^61"}};
  for (const auto& refusal : refusals) {
    EXPECT_THAT(errorOf([&] { readText(refusal.first); }), HasSubstr(refusal.second));
  }
}

}  // namespace
}  // namespace lifescope::test
