#include <utility>
#include <vector>

#include "lifescope/engines/opencl/opencl_backend.hpp"
#include "lifescope/engines/opencl/surveyor.hpp"

namespace lifescope::opencl {
namespace {

using packed::Slot;

class SparseStore final : public packed::SparseStore {
 public:
  SparseStore(Queue& queue, KernelShape shape, const Rect& area, const CompiledRule& rule)
      : queue_(queue),
        area_(area),
        // No change may travel further than one tile between plans.
        passesPerStep_(shape == KernelShape::Cpu ? 2 : kTileSide / packed::kDeep),
        slotBytes_(rule.planes() * sizeof(Bitmap)),
        surveyor_(queue, shape, rule.planes(), CellOrder::Plain,
                  {1, slotBytes_ / sizeof(Word), kTileSide}),
        steps_(StepKernels::sparse(queue, shape, rule)) {
    // Some drivers finish building a kernel at its first launch.
    const cl::Buffer none;
    for (ShapedKernel& kernel : steps_.all())
      launch(queue_, kernel, 0, none, none, none, cl_uint{0}, none);
    queue_.finish();
  }

  void resize(std::size_t slots) override {
    const auto larger = allocateCopies(queue_, slots * slotBytes_);
    for (const int copy : {0, 1}) {
      queue_.copy(copies_[copy], larger[copy], positions_.size() * slotBytes_);
    }
    positions_.resize(slots);
    positionsSent_ = false;
    copies_ = larger;
  }

  void place(Slot slot, Point position) override {
    positions_[slot] = position;
    positionsSent_ = false;
  }

  void write(std::span<const Slot> slots, std::span<const Bitmap> tiles) override {
    surveyor_.write(copies_, slots, tiles);
  }

  void read(std::span<const Slot> slots, std::span<Bitmap> tiles) override {
    surveyor_.read(copies_[0], slots, tiles);
  }

  Frame render(const Viewport& viewport) override { return surveyor_.render(allCells(), viewport); }
  Census census() override { return surveyor_.census(allCells()); }
  int depth() const override { return steps_.depth(); }
  int passesPerStep() const override { return passesPerStep_; }

  void step(std::span<const packed::Job> jobs, packed::Pass pass, int count,
            std::span<packed::Outcome> outcomes) override {
    if (jobs.empty()) return;
    const cl::Buffer& jobList = jobs_.holding(queue_, jobs);
    const cl::Buffer& outcomeList = outcomes_.withRoomFor(queue_, outcomes.size_bytes());
    for (; count > 0; --count, std::swap(copies_[0], copies_[1])) {
      launch(queue_, steps_[pass], jobs.size(), copies_[0], copies_[1], jobList,
             static_cast<cl_uint>(jobs.size()), outcomeList);
    }
    queue_.read(outcomeList, outcomes);
  }

 private:
  Cells allCells() {
    if (!positionsSent_) positionList_ = positionRoom_.holding<Point>(queue_, positions_);
    positionsSent_ = true;
    const Rect slots{0, 0, 1, static_cast<Coord>(positions_.size())};
    return {copies_[0], positionList_, {.slots = slots, .grid = area_, .origin = {}, .sparse = 1}};
  }

  Queue& queue_;
  Rect area_;
  int passesPerStep_;
  std::size_t slotBytes_;
  Surveyor surveyor_;
  StepKernels steps_;
  std::array<cl::Buffer, 2> copies_;  // the first is current
  std::vector<Point> positions_;
  ScratchBuffer positionRoom_;
  cl::Buffer positionList_;
  bool positionsSent_ = false;
  ScratchBuffer jobs_;
  ScratchBuffer outcomes_;
};

}  // namespace

std::unique_ptr<packed::SparseStore> makeSparseStore(Queue& queue, KernelShape shape,
                                                     const Rect& area, const CompiledRule& rule) {
  return std::make_unique<SparseStore>(queue, shape, area, rule);
}

}  // namespace lifescope::opencl
