#include <gmock/gmock.h>

#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

TEST(Grid, IsWrittenAsGollyWritesIt) {
  const std::vector<std::pair<std::string, std::string>> spellings{
      {"t30, 20", ":T30,20"}, {"T8", ":T8,8"},       {"T8,", ":T8,8"},        {"T0,0", ""},
      {"P30,0", ":P30,0"},    {"T8+9,6", ":T8+1,6"}, {"T8,6-2", ":T8,6-2"},   {"T8+8,6", ":T8,6"},
      {"K8,6", ":K8,6*"},     {"K7*+1,6", ":K7*,6"}, {"K8*+3,6", ":K8*+1,6"}, {"C5", ":C5,5"},
      {"S30", ":S30"}};
  for (const auto& [written, canonical] : spellings)
    EXPECT_EQ(Grid::parse(written).suffix(), canonical) << written;
}

TEST(Grid, RefusesWhatCannotExist) {
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"", "not a grid"},
      {"Q5,5", "not a grid"},
      {"T5,5x", "not a grid"},
      {"T-5,5", "sides must be"},
      {"T2000000001,5", "sides must be"},
      {"K0,5*", "infinite side"},
      {"S5,6", "must be equal"},
      {"P8+1,6", "shift"},
      {"T8+1,0", "shift"},
      {"T8+1,6+1", "one pair"},
      {"K8*,6*", "one pair"},
      {"K8*,6+1", "one pair"},
      {"T8*,6", "twist"}};
  for (const auto& refusal : refusals) {
    EXPECT_THAT(errorOf([&] { Grid::parse(refusal.first); }), HasSubstr(refusal.second));
  }
}

TEST(Grid, IsCentredWithHalvesRoundedDown) {
  EXPECT_EQ(Grid::torus(5, 4).area(), (Rect{-2, -2, 3, 2}));
  EXPECT_EQ(Grid::plane(1, 0).area(), (Rect{0, -kCoordLimit, 1, kCoordLimit}));
}

TEST(Grid, SeamsCoverTheBorderOnceAndAgreeWithSource) {
  for (const char* name : {"T1,1", "T9,8", "T9+4,8", "T9,12-5", "T20+19,8", "K6*,5", "K6*+1,5",
                           "K5,6*+1", "K1*,2", "C4,3", "C1,1", "S1", "S2", "S7"}) {
    const Grid grid = Grid::parse(name);
    const Coord depth = std::min<Coord>(grid.seamDepth(), 8);
    Coord covered = 0;
    for (const Seam& seam : grid.seams(depth)) {
      for (Coord index = 0; index < seam.cells.width() * seam.cells.height(); ++index, ++covered) {
        const Point cell =
            seam.cells.topLeft() + Point{index % seam.cells.width(), index / seam.cells.width()};
        ASSERT_EQ(seam.source(cell), grid.source(cell)) << name << " at " << cell;
        ASSERT_EQ(seam.image(seam.source(cell)), cell) << name;
      }
    }
    EXPECT_EQ(covered, 2 * depth * (grid.area().width() + grid.area().height() + 2 * depth))
        << name;
  }
}

}  // namespace
}  // namespace lifescope::test
