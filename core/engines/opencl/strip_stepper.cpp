#include <algorithm>
#include <bit>
#include <vector>

#include "lifescope/engines/opencl/seamed_stepper.hpp"

namespace lifescope::opencl {
namespace {

constexpr Coord kWarpLanes = 32;

/// As in kernels/dense_gpu.cl.
struct Part {
  cl_int left;
  cl_int top;
  cl_int right;
  cl_int bottom;
  cl_uint firstStrip;
  cl_uint strips;
  cl_uint bandRows;
};

/// One launch of each pass, over parts that are given in words and rows.
class Sweep {
 public:
  Sweep(const DenseTask& task, const std::vector<Rect>& parts, bool deadEdges, const Tuning& tuning)
      : steps_(StepKernels::dense(task.queue, task.shape, task.rule, deadEdges, tuning)),
        partCount_(parts.size()) {
    const Coord units = task.queue.device().facts().computeUnits;
    // Woven warps overlap by a strip, and step the words beside a part as well.
    const Coord overlap = denseOrder(task.shape) == CellOrder::Woven ? 1 : 0;
    const Coord lanes = kWarpLanes - overlap;
    const auto words = static_cast<Coord>(stripWords(task.shape));
    std::vector<Part> cut;
    for (const Rect& part : parts) {
      const Coord first = std::max<Coord>(part.left - overlap, 0) / words;
      const Coord end = std::min(part.right + overlap, static_cast<Coord>(task.layout.pitch()));
      const Coord strips = divideRoundingUp(end, words) - first;
      const Coord rows = bandRows(part.height(), strips,
                                  units * tuning.at("warps") * lanes / std::ssize(parts), tuning);
      cut.push_back({static_cast<cl_int>(part.left), static_cast<cl_int>(part.top),
                     static_cast<cl_int>(part.right), static_cast<cl_int>(part.bottom),
                     static_cast<cl_uint>(first), static_cast<cl_uint>(strips),
                     static_cast<cl_uint>(rows)});
      const Coord warps = divideRoundingUp(divideRoundingUp(part.height(), rows) * strips, lanes);
      workItems_ = std::max<std::size_t>(workItems_, warps * kWarpLanes);
    }
    parts_ = ScratchBuffer().holding<Part>(task.queue, cut);
    // Smaller groups spread a small board over more compute units.
    const std::size_t share =
        std::bit_ceil(std::max<std::size_t>(workItems_ * partCount_ / units, kWarpLanes));
    for (ShapedKernel& step : steps_.all()) step.groupSize = std::min(step.groupSize, share);
  }

  int depth() const { return steps_.depth(); }

  template <typename... Arguments>
  void enqueue(Queue& queue, packed::Pass pass, const Arguments&... arguments) {
    ShapedKernel& step = steps_[pass];
    queue.launch(step.kernel.with(arguments..., parts_), step.covering(workItems_, partCount_));
  }

 private:
  /// Tall bands waste least on filling the pipeline, but their strips must fill the GPU, which
  /// holds a `wave` of them at once, and best a whole number of times.
  static Coord bandRows(Coord height, Coord strips, Coord wave, const Tuning& tuning) {
    constexpr Coord kLeastRows = 4;
    const Coord waves =
        divideRoundingUp(divideRoundingUp(height, tuning.at("band_rows")) * strips, wave);
    const Coord bands = std::max<Coord>(1, waves * wave / strips);
    return std::max(divideRoundingUp(height, 2 * bands) * 2, kLeastRows);
  }

  StepKernels steps_;
  cl::Buffer parts_;
  std::size_t partCount_;
  std::size_t workItems_ = 0;
};

/// Keeping a plane's surroundings dead costs a fifth of the speed, so only its rim does that.
class StripStepper final : public SeamedStepper {
 public:
  explicit StripStepper(const DenseTask& task) : SeamedStepper(task, denseOrder(task.shape)) {
    const Tuning tuning = tuningFor(queue().device(), task.shape);
    const Rect area = layout().storedArea();
    const Rect words = area.blocks(kTileLevel);
    const Rect all{words.left, area.top, words.right, area.bottom};
    const Rect safe = area.grown(-packed::kDeep);
    const Rect inner{divideRoundingUp(safe.left, kTileSide), safe.top, safe.right / kTileSide,
                     safe.bottom};
    if (!layout().hasDeadEdges() || inner.empty()) {
      sweeps_.emplace_back(task, std::vector{all}, layout().hasDeadEdges(), tuning);
      return;
    }
    const std::vector<Rect> rim{{all.left, all.top, all.right, inner.top},
                                {all.left, inner.bottom, all.right, all.bottom},
                                {all.left, inner.top, inner.left, inner.bottom},
                                {inner.right, inner.top, all.right, inner.bottom}};
    sweeps_.emplace_back(task, std::vector{inner}, false, tuning);
    sweeps_.emplace_back(task, rim, true, tuning);
  }

  int depth() const override { return sweeps_.front().depth(); }

 private:
  void enqueuePass(packed::Pass pass, const cl::Buffer& from, const cl::Buffer& to) override {
    for (Sweep& sweep : sweeps_)
      sweep.enqueue(queue(), pass, from, to, pitch(), rows(), layout().storedArea());
  }

  std::vector<Sweep> sweeps_;
};

}  // namespace

std::unique_ptr<DenseStepper> makeStripStepper(const DenseTask& task) {
  return std::make_unique<StripStepper>(task);
}

}  // namespace lifescope::opencl
