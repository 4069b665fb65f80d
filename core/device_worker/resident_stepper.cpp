#include "core/device_worker/dense_stepper.hpp"

namespace lifescope::device_worker {
namespace {

/// Its launches are as long as the steps that it is asked for, which are timed to be short.
class ResidentStepper final : public DenseStepper {
 public:
  static constexpr std::size_t kGroup = 256;

  ResidentStepper(Programs& programs, Layout layout)
      : queue_(programs.queue),
        layout_(std::move(layout)),
        step_(programs.of(programs.plan.steps), "step_resident"),
        group_(groupFor(step_, kGroup)) {
    if (group_ < opencl::kWidestResident) throw Error("its work-groups are too small");
  }

  void enqueue(packed::Pass pass, std::uint64_t count, Copies& copies) override {
    step_.with(copies[0], copies[1], static_cast<cl_uint>(2 * layout_.pitch()),
               static_cast<cl_uint>(layout_.rows()), layout_.storedArea, cl_int{!layout_.deadEdges},
               static_cast<cl_uint>(pass.phase), static_cast<cl_uint>(count * pass.generations));
    queue_.launch(step_, opencl::WorkSize({group_}).withLocal({group_}));
    std::swap(copies[0], copies[1]);
  }

 private:
  opencl::Queue& queue_;
  Layout layout_;
  opencl::Kernel step_;
  std::size_t group_;
};

}  // namespace

std::unique_ptr<DenseStepper> makeResidentStepper(Programs& programs, const Layout& layout) {
  return std::make_unique<ResidentStepper>(programs, layout);
}

}  // namespace lifescope::device_worker
