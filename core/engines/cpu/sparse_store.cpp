#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>

#include <utility>
#include <vector>

#include "lifescope/engines/cpu/cpu_backend.hpp"
#include "lifescope/engines/cpu/vector_steps.hpp"

namespace lifescope::cpu {
namespace {

using packed::Slot;

class SparseStore final : public packed::SparseStore {
 public:
  SparseStore(const Rect& area, const CompiledRule& rule) : area_(area), rule_(rule) {}

  void resize(std::size_t slots) override {
    // Reserving first stops the vectors from taking more than the budget was reckoned for.
    current_.reserve(slots);
    next_.reserve(slots);
    positions_.resize(slots);
    current_.resize(slots);
    next_.resize(slots);
  }

  void place(Slot slot, Point position) override { positions_[slot] = position; }

  void write(std::span<const Slot> slots, std::span<const Bitmap> tiles) override {
    for (std::size_t index = 0; index < slots.size(); ++index) {
      current_[slots[index]] = next_[slots[index]] = tiles[index];
    }
  }

  void read(std::span<const Slot> slots, std::span<Bitmap> tiles) override {
    for (std::size_t index = 0; index < slots.size(); ++index)
      tiles[index] = current_[slots[index]];
  }

  Frame render(const Viewport& viewport) override {
    FramePainter painter(viewport);
    forEachTile(viewport.cells(),
                [&](Point at, const Bitmap& tile) { painter.paintTile(at, tile); });
    return std::move(painter).finish();
  }

  Census census() override {
    Census census;
    forEachTile(kUniverse, [&](Point at, const Bitmap& tile) { addToCensus(census, at, tile); });
    return census;
  }

  int passesPerStep() const override { return 1; }

  void step(std::span<const packed::Job> jobs, packed::Pass pass, int count,
            std::span<packed::Outcome> outcomes) override {
    constexpr std::size_t kFewestToShare =
        96;  // below it, waking other cores costs more than it saves
    constexpr std::size_t kGrain = 16;
    const auto stepSome = [&](const tbb::blocked_range<std::size_t>& range) {
      for (std::size_t index = range.begin(); index != range.end(); ++index) {
        outcomes[index] = stepTile(rule_, pass, jobs[index], current_.data(), next_.data());
      }
    };
    const tbb::blocked_range<std::size_t> all(0, jobs.size(), kGrain);
    for (; count > 0; --count, std::swap(current_, next_)) {
      jobs.size() < kFewestToShare ? stepSome(all) : tbb::parallel_for(all, stepSome);
    }
  }

 private:
  template <typename Visit>
  void forEachTile(const Rect& cells, const Visit& visit) const {
    const Rect tiles = cells.intersected(area_).blocks(kTileLevel);
    for (std::size_t slot = 0; slot < current_.size(); ++slot) {
      const Point position = positions_[slot];
      if (tiles.contains(position) && !isBlank(current_[slot])) {
        visit(position, clipped(current_[slot], position, area_));
      }
    }
  }

  Rect area_;
  CompiledRule rule_;
  std::vector<Bitmap> current_;
  std::vector<Bitmap> next_;
  std::vector<Point> positions_;
};

}  // namespace

std::unique_ptr<packed::SparseStore> makeSparseStore(const Rect& area, const CompiledRule& rule) {
  return std::make_unique<SparseStore>(area, rule);
}

}  // namespace lifescope::cpu
