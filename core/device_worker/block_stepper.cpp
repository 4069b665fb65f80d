#include <algorithm>

#include "core/device_worker/seamed_stepper.hpp"

namespace lifescope::device_worker {
namespace {

Items blocksOf(const opencl::StorePlan& plan) {
  return {static_cast<double>(plan.tuning.at("block_words") * kTileSide *
                              plan.tuning.at("block_rows") * plan.planes)};
}

class BlockStepper final : public SeamedStepper {
 public:
  BlockStepper(Programs& programs, const Layout& layout)
      : SeamedStepper(programs, layout),
        steps_(programs, layout.deadEdges ? programs.plan.stepsWithDeadEdges : programs.plan.steps,
               blocksOf(programs.plan)) {
    const opencl::Tuning& tuning = programs.plan.tuning;
    const auto height = static_cast<std::size_t>(area().height());
    const std::size_t across = divideRoundingUp(layout.pitch(), tuning.at("block_words"));
    const std::size_t share = divideRoundingUp(height * across, programs.computeUnits());
    bandRows_ = static_cast<cl_uint>(
        std::clamp<std::size_t>(share, opencl::kLeastBlockRows, tuning.at("block_rows")));
    blocks_ = divideRoundingUp(height, bandRows_) * across;
  }

 private:
  void enqueuePass(packed::Pass pass, const cl::Buffer& from, const cl::Buffer& to) override {
    steps_[pass].with(from, to, pitch(), rows(), area(), bandRows_).run(blocks_);
  }

  StepKernels steps_;
  cl_uint bandRows_ = 0;
  std::size_t blocks_ = 0;
};

}  // namespace

std::unique_ptr<DenseStepper> makeBlockStepper(Programs& programs, const Layout& layout) {
  return std::make_unique<BlockStepper>(programs, layout);
}

}  // namespace lifescope::device_worker
