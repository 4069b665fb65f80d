// Cost follows activity. It is counted in tiles stepped and tiles held, not in time.

#include <gmock/gmock.h>

#include "core/engines/cpu/cpu_backend.hpp"
#include "core/engines/packed/tile_set.hpp"
#include "tests/engines/variants.hpp"
#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

using testing::HasSubstr;

constexpr MemoryBudget kSmallBudget{.host = 256 << 10};

std::vector<EngineId> packedEngines() {
  std::vector<EngineId> engines{{EngineKind::Cpu}};
  for (const drivers::Device& device : inventory().usable) {
    // This skips the test on a driver that is expected to be refused, and is.
    backendUnderTest(device, opencl::usualBuild(device))->makeSparse(kUniverse, CompiledRule({}));
    engines.push_back(EngineId::on(device));
  }
  return engines;
}

TEST(Sparse, OnlyTilesNearChangeAreStepped) {
  const auto store = cpu::makeSparseStore(kUniverse, CompiledRule({}));
  packed::TileSet tiles(*store, cpu::makeBackend({})->limit({}), kUniverse);
  Pattern pattern = cells(kGlider, {-1000, 30});
  for (Coord x = 0; x < 50; ++x) pattern = pattern.united(cells("3o3b2o$6b2o!", {x * 64, 0}));
  pattern.forEachTile([&](Point position, const Tile& tile) {
    const packed::Slot slot = tiles.obtain(position);
    store->write({&slot, 1}, {&tile.plane(0), 1});
    tiles.touch(slot);
  });
  for (int pass = 0; pass < 100; ++pass) {
    const auto jobs = tiles.plan(packed::kDeep);
    std::vector<packed::Outcome> outcomes(jobs.size());
    store->step(jobs, {packed::kDeep, 0}, 1, outcomes);
    tiles.record(outcomes);
    EXPECT_TRUE(pass == 0 ? jobs.size() > 50 : jobs.size() <= 4)
        << jobs.size() << " in pass " << pass;
  }
  EXPECT_EQ(store->totals().population, pattern.population());
}

TEST(Sparse, TwoGlidersFlyingApartNeedOnlyTheirOwnTiles) {
  const std::string northWest = "3o$o$bo!";
  for (const EngineId& id : packedEngines()) {
    const auto engine = makeEngine(id, kSmallBudget);
    require(engine->load({{}, cells(kGlider, {5, 5}).united(cells(northWest))}));
    require(engine->advance(40'000, {}));
    EXPECT_EQ(engine->pattern(),
              cells(kGlider, {10'005, 10'005}).united(cells(northWest, {-10'000, -10'000})));
  }
}

TEST(Sparse, ABoardThatSleepsSkipsAhead) {
  for (const EngineId& id : packedEngines()) {
    EXPECT_EQ(advanced({{}, cells("3o!")}, (Generation{1} << 60) + 1, id).pattern,
              cells("o$o$o!", {1, -1}));
  }
}

TEST(Sparse, AHugeGridIsNotAllocatedWhole) {
  // The gun stands by the corner, so that its gliders come round on the far side.
  const Board start{Laws::parse("B3/S23:T2000000,2000000"), cells(kGosperGun, {999'900, 999'920})};
  const Board expected = advanced(start, 700);
  ASSERT_LT(expected.pattern.bounds().left, 0);
  for (const EngineId& id : packedEngines()) {
    const auto engine = makeEngine(id, kSmallBudget);
    require(engine->load(start));
    require(engine->advance(700, {}));
    EXPECT_EQ(engine->pattern(), expected.pattern) << id.label();
  }
}

TEST(Sparse, OutgrowingTheBudgetKeepsThePattern) {
  const Board start{{}, cells(kGosperGun)};
  for (const EngineId& id : packedEngines()) {
    const auto engine = makeEngine(id, kSmallBudget);
    require(engine->load(start));
    EXPECT_THAT(errorOf([&] { require(engine->advance(1'000'000, {})); }),
                HasSubstr("budget of 256 KiB"));
    EXPECT_EQ(engine->pattern(),
              advanced(start, engine->generation(), {EngineKind::HashLife}).pattern);
    EXPECT_THAT(engine->load({{}, Pattern::filled(kUniverse)}).reason, HasSubstr("memory budget"));
  }
}

TEST(Sparse, TheEndOfTheUniverseKeepsThePattern) {
  for (const EngineId& id : packedEngines()) {
    const auto engine = makeEngine(id);
    require(engine->load({{}, cells(kGlider, {kCoordLimit - 300, 0})}));
    EXPECT_THROW(require(engine->advance(4000, {})), BeyondUniverse);
    const auto moved = static_cast<Coord>(engine->generation() / 4);
    EXPECT_GT(moved, 100);
    EXPECT_EQ(engine->pattern(), cells(kGlider, {kCoordLimit - 300 + moved, moved}));
  }
}

}  // namespace
}  // namespace lifescope::test
