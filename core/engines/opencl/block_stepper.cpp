#include <algorithm>

#include "lifescope/engines/opencl/seamed_stepper.hpp"

namespace lifescope::opencl {
namespace {

constexpr int kLeastRows = 4 * packed::kDeep;

class BlockStepper final : public SeamedStepper {
 public:
  BlockStepper(const DenseTask& task, const Tuning& tuning)
      : SeamedStepper(task, CellOrder::Plain),
        steps_(StepKernels::dense(task.queue, task.shape, task.rule, layout().hasDeadEdges(),
                                  tuning)) {
    const auto height = static_cast<std::size_t>(layout().storedArea().height());
    const std::size_t across = divideRoundingUp(layout().pitch(), tuning.at("block_words"));
    const std::size_t share =
        divideRoundingUp(height * across, queue().device().facts().computeUnits);
    bandRows_ =
        static_cast<cl_uint>(std::clamp<std::size_t>(share, kLeastRows, tuning.at("block_rows")));
    blocks_ = divideRoundingUp(height, bandRows_) * across;
  }

  int depth() const override { return steps_.depth(); }

 private:
  void enqueuePass(packed::Pass pass, const cl::Buffer& from, const cl::Buffer& to) override {
    launch(queue(), steps_[pass], blocks_, from, to, pitch(), rows(), layout().storedArea(),
           bandRows_);
  }

  StepKernels steps_;
  cl_uint bandRows_ = 0;
  std::size_t blocks_ = 0;
};

}  // namespace

std::unique_ptr<DenseStepper> makeBlockStepper(const DenseTask& task) {
  Tuning tuning = tuningFor(task.queue.device(), task.shape);
  // A block's planes all have to fit the cache, and the work-item's stack.
  tuning["block_rows"] = std::max(tuning["block_rows"] / task.rule.planes(), kLeastRows);
  return std::make_unique<BlockStepper>(task, tuning);
}

}  // namespace lifescope::opencl
