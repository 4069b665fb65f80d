#include <algorithm>
#include <bit>

#include "core/device_worker/seamed_stepper.hpp"

namespace lifescope::device_worker {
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

/// Tall bands waste least on filling the pipeline, but their strips must fill the GPU, which holds
/// a `wave` of them at once, and best a whole number of times.
Coord bandRows(Coord height, Coord strips, Coord wave, const opencl::Tuning& tuning) {
  constexpr Coord kLeastRows = 4;
  const Coord waves =
      divideRoundingUp(divideRoundingUp(height, tuning.at("band_rows")) * strips, wave);
  const Coord bands = std::max<Coord>(1, waves * wave / strips);
  return std::max(divideRoundingUp(height, 2 * bands) * 2, kLeastRows);
}

/// Parts of a board, cut into bands and strips.
struct Cut {
  /// `areas` are in words and rows.
  Cut(const Programs& programs, const Layout& layout, const std::vector<Rect>& areas) {
    const opencl::StorePlan& plan = programs.plan;
    const auto units = static_cast<Coord>(programs.computeUnits());
    // Woven warps overlap by a strip, and step the words beside a part as well.
    const Coord overlap = plan.woven() ? 1 : 0;
    const Coord lanes = kWarpLanes - overlap;
    const Coord words = plan.stripWords();
    const Coord wave = plan.enlargement.tallBands
                           ? 1
                           : units * plan.tuning.at("warps") * lanes / std::ssize(areas);
    double workPerStrip = 0;
    for (const Rect& area : areas) {
      const Coord first = std::max<Coord>(area.left - overlap, 0) / words;
      const Coord end = std::min(area.right + overlap, static_cast<Coord>(layout.pitch()));
      const Coord strips = divideRoundingUp(end, words) - first;
      const Coord rows = bandRows(area.height(), strips, wave, plan.tuning);
      parts.push_back({static_cast<cl_int>(area.left), static_cast<cl_int>(area.top),
                       static_cast<cl_int>(area.right), static_cast<cl_int>(area.bottom),
                       static_cast<cl_uint>(first), static_cast<cl_uint>(strips),
                       static_cast<cl_uint>(rows)});
      const Coord warps = divideRoundingUp(divideRoundingUp(area.height(), rows) * strips, lanes);
      workItems = std::max<std::size_t>(workItems, warps * kWarpLanes);
      workPerStrip += static_cast<double>(rows * words * kTileSide * plan.planes);
    }
    // Smaller groups spread a small board over more compute units.
    const std::size_t share =
        std::bit_ceil(std::max<std::size_t>(workItems * parts.size() / units, kWarpLanes));
    groups.group = std::min<std::size_t>(
        plan.tuning.at("group"), plan.enlargement.group != 0 ? plan.enlargement.group : share);
    groups.work = workPerStrip * static_cast<double>(groups.group);
  }

  std::vector<Part> parts;
  std::size_t workItems = 0;  ///< For each part.
  Items groups{.areGroups = true};
};

/// One kernel for each kind of pass, over the parts of a cut.
class Sweep {
 public:
  Sweep(Programs& programs, const std::string& source, Cut cut)
      : cut_(std::move(cut)),
        steps_(programs, source, cut_.groups),
        parts_(opencl::ScratchBuffer().holding<Part>(programs.queue, cut_.parts)) {}

  const opencl::Kernel& deepKernel() { return steps_.all().front().kernel(); }

  void enqueue(packed::Pass pass, const auto&... arguments) {
    PacedKernel& step = steps_[pass];
    step.with(arguments..., parts_)
        .run(divideRoundingUp(cut_.workItems, step.groupSize()), cut_.parts.size());
  }

 private:
  Cut cut_;
  StepKernels steps_;
  cl::Buffer parts_;
};

/// Keeping a plane's surroundings dead costs a fifth of the speed, so only its rim does that.
class StripStepper final : public SeamedStepper {
 public:
  StripStepper(Programs& programs, const Layout& layout) : SeamedStepper(programs, layout) {
    const auto add = [&](const std::string& source, const std::vector<Rect>& areas) {
      sweeps_.emplace_back(programs, source, Cut(programs, layout, areas));
    };
    const opencl::StorePlan& plan = programs.plan;
    const Rect words = area().blocks(kTileLevel);
    const Rect all{words.left, area().top, words.right, area().bottom};
    const Rect safe = area().grown(-packed::kDeep);
    const Rect inner{divideRoundingUp(safe.left, kTileSide), safe.top, safe.right / kTileSide,
                     safe.bottom};
    if (!layout.deadEdges || inner.empty()) {
      add(layout.deadEdges ? plan.stepsWithDeadEdges : plan.steps, {all});
      return;
    }
    add(plan.steps, {inner});
    add(plan.stepsWithDeadEdges, {{all.left, all.top, all.right, inner.top},
                                  {all.left, inner.bottom, all.right, all.bottom},
                                  {all.left, inner.top, inner.left, inner.bottom},
                                  {inner.right, inner.top, all.right, inner.bottom}});
  }

  std::uint64_t spilledBytes() override { return sweeps_.front().deepKernel().spilledBytes(); }

 private:
  void enqueuePass(packed::Pass pass, const cl::Buffer& from, const cl::Buffer& to) override {
    for (Sweep& sweep : sweeps_) sweep.enqueue(pass, from, to, pitch(), rows(), area());
  }

  std::vector<Sweep> sweeps_;
};

}  // namespace

std::unique_ptr<DenseStepper> makeStripStepper(Programs& programs, const Layout& layout) {
  return std::make_unique<StripStepper>(programs, layout);
}

}  // namespace lifescope::device_worker
