#include "lifescope/engines/opencl/opencl_backend.hpp"

#include <algorithm>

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
  OpenClBackend(const Device& device, KernelShape shape, const MemoryBudget& budget,
                SmallBoards small)
      : queue_(device), shape_(shape), budget_(budget), small_(small) {}

  bool isGpu() const override { return shape_ != KernelShape::Cpu; }

  packed::TileLimit limit(const Rule& rule) const override {
    return limitOn(queue_.device().facts(), budget_, rule);
  }

  std::unique_ptr<packed::DenseStore> makeDense(const packed::DenseLayout& layout,
                                                const CompiledRule& rule) override {
    return makeDenseStore({queue_, shape_, layout, rule}, small_);
  }

  std::unique_ptr<packed::SparseStore> makeSparse(const Rect& area,
                                                  const CompiledRule& rule) override {
    return makeSparseStore(queue_, shape_, area, rule);
  }

 private:
  Queue queue_;
  KernelShape shape_;
  MemoryBudget budget_;
  SmallBoards small_;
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

std::unique_ptr<packed::Backend> makeBackend(const Device& device, KernelShape shape,
                                             const MemoryBudget& budget, SmallBoards small) {
  if (!device.facts().littleEndian) throw Unfit("big-endian OpenCL devices are not supported");
  return std::make_unique<OpenClBackend>(device, shape, budget, small);
}

}  // namespace lifescope::opencl
