#include "core/api/world.hpp"

#include <gmock/gmock.h>

#include "tests/support/boards.hpp"
#include "tests/support/shell.hpp"

namespace lifescope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(World, StepsAGliderOnEveryEngine) {
  for (const char* engine : {"", "auto", "reference", "cpu", "opencl", "hashlife"}) {
    World world = World::fromText(kGlider, {.engine = engine});
    world.advance(40);
    EXPECT_EQ(world.generation(), 40U);
    EXPECT_EQ(world.population(), 5U);
    EXPECT_EQ(world.bounds(), (World::Area{10, 10, 3, 3}));
    EXPECT_THAT(world.cells({9, 11, 4, 2}), ElementsAre(0, 0, 0, 1, 0, 1, 1, 1)) << engine;
  }
}

TEST(World, KeepsItsRuleAndNotesInAFile) {
  const Scratch folder;
  World world = World::fromText("#N Blinker\n3o!", {.rule = "b36s23:t8,8", .device = "cpu"});
  EXPECT_THAT(world.engine(), HasSubstr("OpenCL"));
  world.advance(1);
  world.save(folder / "saved.mc.gz");
  const World again = World::fromFile(folder / "saved.mc.gz");
  EXPECT_EQ(again.rule(), "B36/S23:T8,8");
  EXPECT_EQ(again.toRle(), world.toRle());
  EXPECT_THAT(again.toRle(), HasSubstr("#N Blinker"));
}

TEST(World, NamesWhatIsWrong) {
  EXPECT_THAT(errorOf([] { World::fromText(kGlider, {.engine = "gpu"}); }), HasSubstr("no engine"));
  EXPECT_THAT(errorOf([] { World::fromText("9o!", {.rule = "B3/S23:P4,4"}); }),
              HasSubstr("outside the grid"));
  const World world = World::fromText("x = 0, y = 0\n!");
  EXPECT_EQ(world.bounds(), World::Area{});
  EXPECT_THAT(errorOf([&] { world.cells({0, 0, -1, 1}); }), HasSubstr("negative"));
  EXPECT_THAT(errorOf([&] { world.cells({0, 0, INT64_MAX, 4}); }), HasSubstr("2^30"));
  EXPECT_THAT(errorOf([&] { world.cells({INT64_MAX, 0, 9, 9}); }), HasSubstr("2^61"));
}

}  // namespace
}  // namespace lifescope::test
