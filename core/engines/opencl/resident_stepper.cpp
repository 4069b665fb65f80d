#include <utility>

#include "lifescope/engines/opencl/dense_stepper.hpp"

namespace lifescope::opencl {
namespace {

class ResidentStepper final : public DenseStepper {
 public:
  ResidentStepper(const DenseTask& task, ShapedKernel step)
      : queue_(task.queue), layout_(task.layout), step_(std::move(step)) {}

  int depth() const override { return packed::kDeep; }

  void enqueue(packed::Pass pass, std::uint64_t count, Copies& copies) override {
    step_.kernel.with(copies[0], static_cast<cl_uint>(2 * layout_.pitch()),
                      static_cast<cl_uint>(layout_.rows()), layout_.storedArea(),
                      cl_int{!layout_.hasDeadEdges()}, static_cast<cl_uint>(pass.phase),
                      static_cast<cl_uint>(count * pass.generations));
    queue_.launch(step_.kernel, step_.covering(1));
  }

 private:
  Queue& queue_;
  packed::DenseLayout layout_;
  ShapedKernel step_;
};

}  // namespace

std::unique_ptr<DenseStepper> makeResidentStepper(const DenseTask& task) {
  // OpenCL 1.2 promises 32 KiB of local memory, of which a driver may want a little.
  constexpr std::size_t kLocalBytes = 31 << 10;
  constexpr std::size_t kGroup = 256;
  const std::size_t planeWords = kLocalBytes / sizeof(cl_uint) / 2 / task.rule.planes();
  const Rect area = task.layout.area();
  const auto words = static_cast<std::size_t>(divideRoundingUp(area.width(), 32));
  if (!task.layout.hasPlainEdges() || words > kGroup ||
      (words | 1) * static_cast<std::size_t>(area.height() + 1) > planeWords)
    return nullptr;
  ShapedKernel step(task.shape,
                    residentProgram(task.queue.device(), task.shape, task.rule, planeWords),
                    "step_resident", kGroup);
  if (step.groupSize < words) return nullptr;
  return std::make_unique<ResidentStepper>(task, std::move(step));
}

}  // namespace lifescope::opencl
