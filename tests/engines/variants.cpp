#include "tests/engines/variants.hpp"

#include <fmt/format.h>

#include "core/engines/cpu/cpu_backend.hpp"
#include "core/engines/opencl/proven_plans.hpp"
#include "core/engines/packed/packed_engine.hpp"
#include "core/system/host.hpp"

namespace lifescope::test {
namespace {

using opencl::KernelShape;
using packed::Layout;

void addLayouts(std::vector<Variant>& variants, const std::string& name, bool buildsKernels,
                const std::function<std::unique_ptr<packed::Backend>()>& makeBackend) {
  for (const Layout layout : {Layout::Dense, Layout::Sparse}) {
    variants.push_back({.name = name + (layout == Layout::Dense ? "_dense" : "_sparse"),
                        .make = [=] { return packed::makeEngine(makeBackend(), layout); },
                        .buildsKernels = buildsKernels,
                        .isDense = layout == Layout::Dense});
  }
}

}  // namespace

std::unique_ptr<packed::Backend> backendUnderTest(const drivers::Device& device,
                                                  const opencl::Build& build,
                                                  const MemoryBudget& budget) {
  const std::string driver = system::variable("LIFESCOPE_TEST_DRIVER").value_or("");
  const worker::Patience patience{drivers::driverSeconds()};
  const auto planner = [=](const CompiledRule& rule, const packed::DenseLayout* layout) {
    if (driver == "unproven") return opencl::planStore(device.facts(), build, rule, layout);
    try {
      opencl::StorePlan plan = opencl::provenPlan(device, build, rule, layout, patience);
      EXPECT_TRUE(plan.plainness == build.plainness || !driver.empty())
          << "the build is wrong for " << rule.rule().text();
      return plan;
    } catch (const opencl::Refused& refusal) {
      if (driver != "refusing") throw;
      [&] { GTEST_SKIP() << refusal.what(); }();
      throw testing::AssertionException({testing::TestPartResult::kSkip, "", 0, ""});
    }
  };
  return opencl::makeBackend(device, build.shape, budget, patience, planner);
}

std::vector<Variant> openClVariants() {
  std::vector<Variant> variants;
  int number = 0;
  for (const drivers::Device& device : inventory().usable) {
    // A GPU gets the depth that it would in use, and a CPU stands in for one with the deepest.
    const opencl::Tuning tuning{
        {"depth", device.facts().type == opencl::DeviceFacts::Type::Gpu ? 0 : packed::kDeep},
        {"strip_cells", 64},
        {"gate_inputs", 2}};
    const auto add = [&](KernelShape shape, std::string_view name) {
      addLayouts(
          variants, fmt::format("{}{}_{}", device.facts().typeName(), number, name), true,
          [=] { return backendUnderTest(device, {shape, tuning, opencl::SmallBoards::InStrips}); });
      for (Variant& variant : std::span(variants).last(2))
        variant.isOnGpu = EngineId::on(device).isGpu();
      if (shape == KernelShape::Cpu) return;
      const Variant dense = variants[variants.size() - 2];
      const auto addDense = [&](std::string_view suffix, const opencl::Build& build) {
        Variant& added = variants.emplace_back(dense);
        added.name += suffix;
        added.make = [=] {
          return packed::makeEngine(backendUnderTest(device, build), Layout::Dense);
        };
      };
      addDense("_resident", {shape, tuning});
      addDense("_sleeping",
               {shape, tuning, opencl::SmallBoards::InStrips, {}, opencl::Sleep::Always});
      // PoCL takes most of a minute to build its barriers. Oclgrind is a GPU here.
      if (shape == KernelShape::PortableGpu && device.facts().isGpu())
        addDense(
            "_wide",
            {shape, {{"strip_cells", 128}, {"gate_inputs", 3}}, opencl::SmallBoards::InStrips});
    };
    // The CPU shape wants more private memory than a GPU has. Oclgrind claims to be both.
    if (device.facts().type == opencl::DeviceFacts::Type::Cpu) add(KernelShape::Cpu, "cpu_shape");
    if (device.facts().takesInlinePtx) add(KernelShape::NvidiaGpu, "nvidia_shape");
    add(KernelShape::PortableGpu, "portable_shape");
    ++number;
  }
  return variants;
}

std::vector<Variant> allVariants() {
  std::vector<Variant> variants = openClVariants();
  addLayouts(variants, "cpu", false, [] { return cpu::makeBackend({}); });
  variants.push_back({.name = "hashlife",
                      .make = [] { return makeEngine({EngineKind::HashLife}); },
                      .takesBoundedGrids = false});
  return variants;
}

void VariantTest::expectReferenceRun(Board board, const std::vector<Generation>& counts) {
  SCOPED_TRACE(testing::PrintToString(board));
  require(engine_->load(board));
  for (const Generation count : counts) {
    require(engine_->advance(count, {}));
    board = advanced(board, count);
    ASSERT_EQ(engine_->generation(), board.generation);
    ASSERT_EQ(engine_->pattern(), board.pattern) << "at generation " << board.generation;
  }
  EXPECT_EQ(engine_->totals(), (Totals{board.pattern.population(), board.pattern.bounds()}));
}

void VariantTest::expectShows(const Board& board) {
  for (const int level : {0, 1, 2, 3, 5, 6, 7, 9, 33}) {
    // It cuts through the pattern on two sides, and reaches past it on the others.
    const Rect pixels = board.pattern.bounds().translated({21, -13}).blocks(level);
    for (const Viewport viewport : {Viewport{pixels, level}, Viewport{pixels, level, true}})
      EXPECT_TRUE(engine_->render(viewport) == render(board.pattern, viewport))
          << "level " << level << ", by state " << viewport.byState;
  }
}

}  // namespace lifescope::test
