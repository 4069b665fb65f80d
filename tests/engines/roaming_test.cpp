// An engine keeps a crowded part of the unbounded plane dense, and goes sparse when that stops
// paying.

#include <gtest/gtest.h>

#include "core/engines/cpu/cpu_backend.hpp"
#include "core/engines/packed/packed_engine.hpp"
#include "core/life/pattern_builder.hpp"
#include "tests/engines/variants.hpp"
#include "tests/support/boards.hpp"

namespace lifescope::test {
namespace {

constexpr Coord kSide = 1100;

/// Notes a letter for each store that the engine asks for.
class Watched : public packed::Backend {
 public:
  Watched(std::unique_ptr<packed::Backend> inner, std::string& layouts)
      : inner_(std::move(inner)), layouts_(layouts) {}

  bool isGpu() const override { return inner_->isGpu(); }
  packed::TileLimit limit(const Rule& rule) const override { return inner_->limit(rule); }
  std::unique_ptr<packed::DenseStore> makeDense(const packed::DenseLayout& layout,
                                                const CompiledRule& rule) override {
    layouts_ += 'D';
    return inner_->makeDense(layout, rule);
  }
  std::unique_ptr<packed::SparseStore> makeSparse(const Rect& area,
                                                  const CompiledRule& rule) override {
    layouts_ += 'S';
    return inner_->makeSparse(area, rule);
  }

 private:
  std::unique_ptr<packed::Backend> inner_;
  std::string& layouts_;
};

TEST(RoamingOnTheCpu, IsDenseOnlyWhileMostTilesChange) {
  const Board board{{}, soup(2600, 2600)};
  std::string layouts;
  const auto engine = packed::makeEngine(std::make_unique<Watched>(cpu::makeBackend({}), layouts));
  const auto sparse = packed::makeEngine(cpu::makeBackend({}), packed::Layout::Sparse);
  for (Engine* each : {engine.get(), sparse.get()}) require(each->load(board));
  for (const auto& [count, last] : {std::pair(500, 'D'), std::pair(3500, 'S')}) {
    for (Engine* each : {engine.get(), sparse.get()}) require(each->advance(count, {}));
    EXPECT_EQ(layouts.back(), last);
    EXPECT_TRUE(engine->pattern() == sparse->pattern());
  }
}

class Roaming : public testing::TestWithParam<drivers::Device> {
 protected:
  void load(const Pattern& pattern, const MemoryBudget& budget = {}) {
    board_ = {{}, pattern};
    const opencl::DeviceFacts& facts = GetParam().facts();
    const opencl::Build build{
        facts.takesInlinePtx ? opencl::KernelShape::NvidiaGpu : opencl::KernelShape::PortableGpu,
        {{"depth", facts.isGpu() ? 0 : packed::kDeep}}};
    engine_ = packed::makeEngine(
        std::make_unique<Watched>(backendUnderTest(GetParam(), build, budget), layouts_));
    require(engine_->load(board_));
  }

  void expectRun(Generation count) {
    require(engine_->advance(count, {}));
    board_ = advanced(board_, count, {EngineKind::Cpu});
    EXPECT_TRUE(engine_->pattern() == board_.pattern) << "at generation " << board_.generation;
  }

  void apply(const Edit& edit) {
    require(engine_->apply(edit));
    board_.pattern = edit.appliedTo(board_.pattern);
  }

  Board board_;
  std::unique_ptr<Engine> engine_;
  std::string layouts_;
};

TEST_P(Roaming, FollowsASoupAsItSpreads) {
  load(soup(kSide, kSide));
  expectRun(701);
  apply({{}, cells(kGlider, {kSide, 0})});
  expectRun(9);
  EXPECT_EQ(layouts_, "DDDD");
}

TEST_P(Roaming, GoesSparseForAFarEdit) {
  load(soup(kSide, kSide));
  apply({{}, cells(kGlider, {Coord{1} << 40, 0})});
  expectRun(17);
  EXPECT_EQ(layouts_, "DS");
}

TEST_P(Roaming, GoesSparseWhenTheCellsDie) {
  PatternBuilder loneCells;
  for (Coord y = 0; y < kSide; y += 3) {
    for (Coord x = 0; x < kSide; x += 3) loneCells.set({x, y});
  }
  load(std::move(loneCells).build());
  expectRun(Generation{1} << 50);
  EXPECT_EQ(layouts_, "DS");
}

TEST_P(Roaming, GoesSparseAndSleepsWhenTheCellsSettle) {
  PatternBuilder blocks;
  for (Coord y = 0; y < kSide; ++y) {
    for (Coord x = 0; x < kSide && y % 4 < 2; x += 4) blocks.setRun({x, y}, 2);
  }
  load(std::move(blocks).build());
  expectRun(Generation{1} << 50);
  EXPECT_EQ(layouts_, "DS");
}

TEST_P(Roaming, StartsSparseWithoutRoomAround) {
  load(soup(kSide, kSide), {.device = 500 << 10});
  expectRun(9);
  load(soup(kSide, kSide).translated({kCoordLimit - kSide / 2 - 100, 0}));
  expectRun(9);
  EXPECT_EQ(layouts_, "SS");
}

INSTANTIATE_TEST_SUITE_P(Devices, Roaming, testing::ValuesIn(inventory().usable),
                         [](const auto& each) {
                           return each.param.facts().typeName() + std::to_string(each.index);
                         });

}  // namespace
}  // namespace lifescope::test
