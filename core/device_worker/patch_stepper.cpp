#include <limits>

#include "core/device_worker/dense_stepper.hpp"

namespace lifescope::device_worker {
namespace {

constexpr Coord kPatchWarp = 32;

/// How a board is cut for kernels/patches.cl.
struct Patches {
  Coord across = 0;  ///< The words of a group, with its margin.
  Coord down = 0;    ///< Its work-items in each column.
  Coord margin = 0;  ///< In rows, which is the generations that a launch can make.
  Point groups{};
};

/// The cut that is quickest by a model: a compute unit takes its groups' warps in turns, but a
/// generation takes some time however few they are, and so does a launch.
Patches patchesFor(const Programs& programs, const Rect& area, Coord mostItems) {
  // In the time that a warp takes for one of its rows. They are estimates for an H100.
  constexpr double kLeastPerGeneration = 40;
  constexpr double kPerLaunch = 1040;
  const Coord rows = programs.plan.patchRows;
  const auto units = static_cast<Coord>(programs.computeUnits());
  if (programs.plan.enlargement.group != 0)
    mostItems = std::min<Coord>(mostItems, programs.plan.enlargement.group);
  Patches best;
  double leastCost = std::numeric_limits<double>::max();
  for (Coord margin = packed::kDeep; margin <= opencl::kPatchMargin; margin += packed::kDeep) {
    for (Coord across = 3; across <= mostItems; ++across) {
      for (Coord down = 2 * margin / rows + 1; across * down <= mostItems; ++down) {
        const Point groups{divideRoundingUp(area.blocks(5).width(), across - 2),
                           divideRoundingUp(area.height(), down * rows - 2 * margin)};
        const Coord time = divideRoundingUp(groups.x * groups.y, units) *
                           divideRoundingUp(across * down, kPatchWarp) * rows;
        double cost = std::max(static_cast<double>(time), kLeastPerGeneration) +
                      0.01 * static_cast<double>(time) + kPerLaunch / static_cast<double>(margin);
        if (programs.plan.enlargement.group != 0)
          cost = -static_cast<double>(across * down * margin);
        if (cost >= leastCost) continue;
        leastCost = cost;
        best = {across, down, margin, groups};
      }
    }
  }
  if (best.margin == 0) throw Error("its work-groups are too small");
  return best;
}

class PatchStepper final : public DenseStepper {
 public:
  PatchStepper(Programs& programs, Layout layout)
      : queue_(programs.queue),
        layout_(std::move(layout)),
        step_(programs.of(programs.plan.steps), "step_patches"),
        patches_(patchesFor(
            programs, layout_.storedArea,
            static_cast<Coord>(groupFor(step_, opencl::kPatchItems)) / kPatchWarp * kPatchWarp)) {}

  void enqueue(packed::Pass pass, std::uint64_t count, Copies& copies) override {
    const auto [across, down, margin, groups] = patches_;
    const cl_int4 patch{
        {static_cast<cl_int>(across), static_cast<cl_int>(down), static_cast<cl_int>(margin), 0}};
    // Some drivers build a kernel again for each size of group.
    const auto group =
        static_cast<std::size_t>(divideRoundingUp(across * down, kPatchWarp) * kPatchWarp);
    const auto size = opencl::WorkSize({group * groups.x, static_cast<std::size_t>(groups.y)})
                          .withLocal({group, 1});
    // A margin is even, so every launch starts in the same phase.
    for (std::uint64_t left = count * pass.generations; left > 0; std::swap(copies[0], copies[1])) {
      const auto generations = static_cast<cl_uint>(std::min<std::uint64_t>(left, margin));
      step_.with(copies[0], copies[1], static_cast<cl_uint>(2 * layout_.pitch()),
                 static_cast<cl_uint>(layout_.rows()), layout_.storedArea,
                 cl_int{!layout_.deadEdges}, patch, static_cast<cl_uint>(pass.phase), generations);
      queue_.launch(step_, size);
      left -= generations;
    }
  }

 private:
  opencl::Queue& queue_;
  Layout layout_;
  opencl::Kernel step_;
  Patches patches_;
};

}  // namespace

std::unique_ptr<DenseStepper> makePatchStepper(Programs& programs, const Layout& layout) {
  return std::make_unique<PatchStepper>(programs, layout);
}

}  // namespace lifescope::device_worker
