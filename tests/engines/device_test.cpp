// What stands between an engine and a device: the builds, the launches and the worker.

#include <gmock/gmock.h>

#include "core/device_worker/pacer.hpp"
#include "core/engines/opencl/calibration.hpp"
#include "core/engines/packed/packed_engine.hpp"
#include "core/engines/spot_check.hpp"
#include "tests/engines/variants.hpp"
#include "tests/support/rules.hpp"
#include "tests/support/shell.hpp"

namespace lifescope::test {
namespace {

using device_worker::Pacer;
using opencl::DepthTrial;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(Device, NoDriverIsLoadedIntoTheProgram) {
  const Board board{Laws::parse("B3/S23:T500,500"), cells(kGlider)};
  EXPECT_EQ(advanced(board, 4, EngineId::on(inventory().find(""))).pattern, cells(kGlider, {1, 1}));
  const std::string loaded = contentsOf("/proc/self/maps");
  EXPECT_THAT(loaded, HasSubstr("libc.so"));
  EXPECT_THAT(loaded, Not(HasSubstr("libOpenCL")));
}

TEST(Device, EveryPlainerBuildIsRightToo) {
  const drivers::Device device = inventory().find("");
  for (const auto plainness :
       {opencl::Plainness::Untuned, opencl::Plainness::Portable, opencl::Plainness::Unoptimised}) {
    opencl::Build build = opencl::usualBuild(device);
    build.plainness = plainness;
    const auto engine = packed::makeEngine(backendUnderTest(device, build));
    const Board start{Laws::parse("B3/S23:T700,500"), soup(700, 500)};
    require(engine->load(start));
    require(engine->advance(9, {}));
    EXPECT_EQ(engine->pattern(), advanced(start, 9, {EngineKind::Cpu}).pattern);
  }
}

TEST(Device, WhatIsLargerThanTheSharedMemoryCrossesInPieces) {
  const drivers::Device device = inventory().find("");
  const auto engine = packed::makeEngine(backendUnderTest(device, opencl::usualBuild(device)));
  const Rule rule = Rule::parse("B36/S23History");
  const Pattern patch = soupFor(rule, 300, 200);
  const Board board{{rule, Grid::torus(4000, 4000)},
                    Pattern::filled(Rect::centred(4000, 4000))
                        .united(patch)
                        .united(patch.translated({1500, 1700}))};
  require(engine->load(board));
  EXPECT_EQ(engine->pattern(), board.pattern);
  for (const Rect& pixels : {Rect::centred(3500, 3900), Rect::centred(9'000'000, 2)})
    EXPECT_TRUE(engine->render({pixels, 0}) == render(board.pattern, {pixels, 0}));
}

TEST(SpotCheck, FindsOneWrongCellInAWholeBoardOrAPatch) {
  for (const char* text :
       {"B3/S23", "B013/S234:T300,200", "R3,C0,M1,S14..25,B14..19,NM:P300,200"}) {
    const Board board{Laws::parse(text), soup(300, 200), 1};
    const auto engine = makeEngine({EngineKind::Reference});
    require(engine->load(board));
    const Pattern next = advanced(board, 2).pattern;
    const Pattern cell = cells("o!", {30, 20});
    for (const Rect& area : {kUniverse, Rect{-64, -64, 128, 64}}) {
      Preview preview{area, board.pattern.clipped(area), next.clipped(area), 2};
      EXPECT_NO_THROW(spotCheck(*engine, board.laws, preview)) << text;
      preview.after =
          next.state({30, 20}) == 0 ? preview.after.united(cell) : preview.after.without(cell);
      EXPECT_THROW(spotCheck(*engine, board.laws, preview), opencl::WrongCells) << text;
    }
  }
}

/// The lengths of the launches that ten passes over a board take, on a device of that speed.
std::vector<double> launchesAt(double updatesPerSecond, double side) {
  constexpr double kWorkPerItem = 1e6;
  const auto items = static_cast<std::uint64_t>(8 * side * side / kWorkPerItem);
  Pacer pacer(kWorkPerItem, 1, UINT32_MAX);
  std::vector<double> launches;
  for (int pass = 0; pass < 10; ++pass) {
    for (std::uint64_t left = items, share = 0; left != 0; left -= share) {
      share = pacer.shareOf(left);
      pacer.took(share, launches.emplace_back(1e-5 + static_cast<double>(share) * kWorkPerItem /
                                                         updatesPerSecond));
    }
  }
  return launches;
}

TEST(Pacer, KeepsEveryLaunchShortOnASlowDeviceAndFewOnAFastOne) {
  for (const double speed : {3e9, 2.7e11, 5e13}) {
    for (const double side : {4096, 65'536, 262'144})
      EXPECT_LT(std::ranges::max(launchesAt(speed, side)), 0.05) << speed << " " << side;
  }
  EXPECT_LT(launchesAt(5e13, 65'536).size(), 20U);
}

TEST(PipelineDepth, GoesDeeperUntilItSpillsOrSlowsOrFails) {
  std::vector<int> tried;
  const auto choose = [&](std::map<int, DepthTrial> trials) {
    tried.clear();
    return opencl::chooseDepth([&](int depth) {
      tried.push_back(depth);
      return trials.contains(depth) ? std::optional(trials[depth]) : std::nullopt;
    });
  };
  EXPECT_EQ(choose({{2, {0, 4}}, {4, {0, 2}}, {8, {0, 2.1}}}), 8);
  EXPECT_EQ(choose({{2, {0, 4}}, {4, {0, 2}}, {8, {96, 1}}}), 4);
  EXPECT_EQ(choose({{2, {16, 4}}, {4, {16, 2}}, {8, {16, 3}}}), 4);
  EXPECT_EQ(choose({{2, {0, 4}}, {4, {0, 2}}}), 4);
  EXPECT_EQ(choose({{2, {0, 4}}, {4, {0, 9}}, {8, {0, 1}}}), 2);
  EXPECT_THAT(tried, ElementsAre(2, 4));
  EXPECT_EQ(choose({}), std::nullopt);
}

TEST(PipelineDepth, IsFoundOnADeviceAndThenUsed) {
  const drivers::Device device = inventory().find("");
  const opencl::Build build{opencl::KernelShape::PortableGpu, {}, {}, opencl::Plainness::Untuned};
  const packed::DenseLayout layout({{}, Grid::torus(2000, 2000)});
  const auto store = backendUnderTest(device, build)->makeDense(layout, CompiledRule(Rule{}));
  EXPECT_EQ(store->depth(), opencl::calibrate(device, build, {}).value().at("depth"));
}

}  // namespace
}  // namespace lifescope::test
