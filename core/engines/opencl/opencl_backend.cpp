#include "core/engines/opencl/opencl_backend.hpp"

#include <algorithm>

#include "core/engines/opencl/proven_plans.hpp"
#include "core/engines/opencl/remote_stores.hpp"

namespace lifescope::opencl {
namespace {

packed::TileLimit limitOn(const DeviceFacts& facts, const MemoryBudget& budget, const Rule& rule) {
  const std::uint64_t host = budget.hostBytes();
  // No one buffer holds more than half of a store.
  const std::uint64_t device =
      std::min(budget.deviceBytes(facts.memoryBytes), 2 * facts.largestBufferBytes);
  const std::uint64_t onHost =
      host / (packed::hostBytesPerTile(rule) +
              (facts.sharesHostMemory ? packed::storeBytesPerTile(rule) : 0));
  const std::uint64_t onDevice = device / packed::storeBytesPerTile(rule);
  if (onHost < onDevice) return {onHost, OverBudget("the host", host)};
  return {onDevice, OverBudget(facts.name, device)};
}

class OpenClBackend final : public packed::Backend {
 public:
  OpenClBackend(drivers::Device device, KernelShape shape, const MemoryBudget& budget,
                worker::Patience patience, Planner planner)
      : device_(std::move(device)),
        shape_(shape),
        budget_(budget),
        patience_(std::move(patience)),
        planner_(std::move(planner)) {}

  bool isGpu() const override { return shape_ != KernelShape::Cpu; }
  bool hasDriver() const override { return true; }
  packed::TileLimit limit(const Rule& rule) const override {
    return limitOn(device_.facts(), budget_, rule);
  }

  std::unique_ptr<packed::DenseStore> makeDense(const packed::DenseLayout& layout,
                                                const CompiledRule& rule) override {
    return makeRemoteDense(device_, planner_(rule, &layout), layout, patience_).store;
  }

  std::unique_ptr<packed::SparseStore> makeSparse(const Rect& area,
                                                  const CompiledRule& rule) override {
    return makeRemoteSparse(device_, planner_(rule, nullptr), area, patience_);
  }

 private:
  drivers::Device device_;
  KernelShape shape_;
  MemoryBudget budget_;
  worker::Patience patience_;
  Planner planner_;
};

}  // namespace

Coord largestBoardOn(const DeviceFacts& facts, const MemoryBudget& budget) {
  const std::size_t tiles = limitOn(facts, budget, {}).tiles;
  Coord side = 0;
  for (Coord step = Coord{1} << 24; step != 0; step /= 2) {
    if (packed::DenseLayout({{}, Grid::torus(side + step, side + step)}).tileCount() <= tiles)
      side += step;
  }
  return side;
}

Build usualBuild(const drivers::Device& device) {
  return {shapeFor(device.facts()), device.tuning()};
}

std::unique_ptr<packed::Backend> makeBackend(const drivers::Device& device, const Build& build,
                                             const MemoryBudget& budget,
                                             const worker::Patience& patience) {
  return makeBackend(device, build.shape, budget, patience,
                     [=](const CompiledRule& rule, const packed::DenseLayout* layout) {
                       return provenPlan(device, build, rule, layout, patience);
                     });
}

std::unique_ptr<packed::Backend> makeBackend(const drivers::Device& device, KernelShape shape,
                                             const MemoryBudget& budget,
                                             const worker::Patience& patience, Planner planner) {
  return std::make_unique<OpenClBackend>(device, shape, budget, patience, std::move(planner));
}

}  // namespace lifescope::opencl
