#include <gtest/gtest.h>

#include "lifescope/formats/pattern_file.hpp"
#include "support/boards.hpp"
#include "support/golly.hpp"
#include "support/shell.hpp"

namespace lifescope::test {
namespace {

void expectGollysCells(const std::string& laws, Generation firstGeneration = 0) {
  const Scratch folder;
  const Rect area = Laws::parse(laws).grid.area();
  const Board start{Laws::parse(laws), soup(70, 70, laws.size()).clipped(area), firstGeneration};
  formats::writeFile(folder / "soup.rle", start);
  const Pattern expected = gollyShape(folder / "soup.rle", firstGeneration + 61);
  ASSERT_FALSE(expected.empty()) << laws;
  std::vector<EngineId> engines{
      {EngineKind::Reference}, {EngineKind::Cpu}, EngineId::on(inventory().find(""))};
  if (start.laws.grid.unbounded()) engines.push_back({EngineKind::HashLife});
  for (const EngineId& engine : engines) {
    EXPECT_EQ(atOrigin(advanced(start, 61, engine).pattern), expected)
        << laws << " on " << engine.label();
  }
}

constexpr std::array kGrids{":T31,20",    ":P31,20",    ":T30+7,20", ":T30,21-4", ":T0,20",
                            ":T21,0",     ":P0,20",     ":P21,0",    ":K31*,20",  ":K31,20*",
                            ":K30*+1,21", ":K31,20*+1", ":C31,20",   ":S29",      ""};

TEST(GollySoups, OnEveryGrid) {
  for (const std::string grid : kGrids) expectGollysCells("B3/S23" + grid);
}

TEST(GollySoups, UnderARuleThatStrobes) {
  for (const std::string grid : kGrids) expectGollysCells("B013/S234" + grid, grid.size() % 2);
}

TEST(GollySoups, UnderB0WithS8) {
  for (const std::string grid : kGrids) expectGollysCells("B0123478/S0134678" + grid);
}

TEST(GollySoups, OurFilesOpenInGollyInTheSamePlace) {
  const Scratch folder;
  const Board start{{}, soup(150, 90).translated({-1000, 77}), 12};
  for (const char* name : {"a.rle", "a.rle.gz", "a.mc", "a.mc.gz"}) {
    formats::writeFile(folder / name, start, {"Name", "Author", {"Comment"}});
    EXPECT_EQ(gollyCells(folder / name, 20), advanced(start, 8).pattern) << name;
  }
}

}  // namespace
}  // namespace lifescope::test
