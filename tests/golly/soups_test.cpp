#include <gtest/gtest.h>

#include "core/formats/pattern_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/golly.hpp"
#include "tests/support/shell.hpp"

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

TEST(GollySoups, OurOlderFormatsOpenInGolly) {
  const Scratch folder;
  const Board placed{Laws::parse("B36/S23"), soup(150, 90).translated({-1000, 77})};
  const Board plain{{}, atOrigin(soup(40, 30, 1, 0.03)).united(cells(kGlider, {3, 3}))};
  for (const auto& [name, start] : {std::pair{"a.lif", placed},
                                    {"a.lif.gz", placed},
                                    {"a.cells", plain},
                                    {"a.cells.gz", plain}}) {
    formats::writeFile(folder / name, start, {"Name", "Author", {"Comment"}});
    EXPECT_EQ(gollyCells(folder / name, 0), start.pattern) << name;
    EXPECT_EQ(gollyCells(folder / name, 8), advanced(start, 8).pattern) << name;
  }
}

TEST(GollySoups, FilesWithNoPositionLandWhereGollyPutsThem) {
  const Scratch folder;
  for (const char* text :
       {"#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 21x10\n#WRAP 0\n#L $2.4A$3.A$2.A\n",
        "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 20x21\n#WRAP 0\n#L 4A$A\n",
        "x = 5, y = 2, rule = B3/S23:T21,10\n5o$o!\n",
        "x = 50, y = 2, rule = B3/S23:P21,11\n5o$o!\n",
        "x = 0, y = 0, rule = B3/S23:T0,11\n5o$o!\n", "!Name: a\n..\n.OO\n\nO\n"}) {
    EXPECT_EQ(gollyCells(folder.write("a", text), 0), formats::readText(text).board.pattern)
        << text;
  }
}

}  // namespace
}  // namespace lifescope::test
