#include "lifescope/engines/opencl/dense_stepper.hpp"

#include <utility>
#include "lifescope/engines/opencl/opencl_backend.hpp"
#include "lifescope/engines/opencl/surveyor.hpp"

namespace lifescope::opencl {
namespace {

using packed::Slot;

std::unique_ptr<DenseStepper> stepperFor(const DenseTask& task, SmallBoards small) {
  if (task.rule.rule().isWide()) return makeWideStepper(task);
  if (task.shape == KernelShape::Cpu) return makeBlockStepper(task);
  auto resident = small == SmallBoards::Resident ? makeResidentStepper(task) : nullptr;
  return resident ? std::move(resident) : makeStripStepper(task);
}

class DenseStore final : public packed::DenseStore {
 public:
  DenseStore(const DenseTask& task, SmallBoards small)
      : queue_(task.queue),
        layout_(task.layout),
        copies_(allocateCopies(queue_, layout_.words() * sizeof(Word))),
        stepper_(stepperFor(task, small)),
        surveyor_(queue_, task.shape, task.rule.planes(), stepper_->order(),
                  {layout_.pitch(), layout_.pitch() * kTileSide, layout_.planeWords()}) {
    // Some drivers finish building a kernel at its first launch. The board is still empty.
    const packed::Pass deep{stepper_->depth()};
    for (const packed::Pass pass : {deep, {1, 0}, {1, task.rule.phaseAt(1)}})
      stepper_->enqueue(pass, 1, copies_);
    // Under B0 it is empty no longer.
    for (const cl::Buffer& copy : copies_) queue_.clear(copy, 0, layout_.words() * sizeof(Word));
    queue_.finish();
  }

  void write(std::span<const Slot> slots, std::span<const Bitmap> tiles) override {
    surveyor_.write(std::span(copies_).first(1), slots, tiles);
  }

  void read(std::span<const Slot> slots, std::span<Bitmap> tiles) override {
    surveyor_.read(copies_[0], slots, tiles);
  }

  Frame render(const Viewport& viewport) override {
    return surveyor_.render(cellsIn(viewport.cells()), viewport);
  }

  Census census() override { return surveyor_.census(cellsIn(kUniverse)); }

  int depth() const override { return stepper_->depth(); }

  void step(packed::Pass pass, std::uint64_t count) override {
    stepper_->enqueue(pass, count, copies_);
    queue_.finish();
  }

 private:
  Cells cellsIn(const Rect& wanted) const {
    const Rect grid = layout_.area();
    const Point origin = layout_.tiles().topLeft();
    const Rect slots = wanted.intersected(grid).blocks(kTileLevel).translated(Point{} - origin);
    return {copies_[0], {}, {slots, grid, origin}};
  }

  Queue& queue_;
  packed::DenseLayout layout_;
  Copies copies_;
  std::unique_ptr<DenseStepper> stepper_;
  Surveyor surveyor_;
};

}  // namespace

std::unique_ptr<packed::DenseStore> makeDenseStore(const DenseTask& task, SmallBoards small) {
  return std::make_unique<DenseStore>(task, small);
}

}  // namespace lifescope::opencl
