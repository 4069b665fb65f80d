#include "core/engines/cpu/cpu_backend.hpp"

namespace lifescope::cpu {
namespace {

class CpuBackend final : public packed::Backend {
 public:
  explicit CpuBackend(const MemoryBudget& budget) : budgetBytes_(budget.hostBytes()) {}

  packed::TileLimit limit(const Rule& rule) const override {
    return {budgetBytes_ / (packed::storeBytesPerTile(rule) + packed::hostBytesPerTile(rule)),
            OverBudget("the host", budgetBytes_)};
  }

  std::unique_ptr<packed::DenseStore> makeDense(const packed::DenseLayout& layout,
                                                const CompiledRule& rule) override {
    return makeDenseStore(layout, rule);
  }

  std::unique_ptr<packed::SparseStore> makeSparse(const Rect& area,
                                                  const CompiledRule& rule) override {
    return makeSparseStore(area, rule);
  }

 private:
  std::uint64_t budgetBytes_;
};

}  // namespace

std::unique_ptr<packed::Backend> makeBackend(const MemoryBudget& budget) {
  return std::make_unique<CpuBackend>(budget);
}

}  // namespace lifescope::cpu
