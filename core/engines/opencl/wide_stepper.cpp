#include <algorithm>
#include <vector>

#include "lifescope/engines/opencl/seamed_stepper.hpp"
#include "lifescope/engines/opencl/surveyor.hpp"
#include "lifescope/engines/rule/wide_counting.hpp"

namespace lifescope::opencl {
namespace {

class WideStepper final : public SeamedStepper {
 public:
  WideStepper(const DenseTask& task, const Program& program)
      : SeamedStepper(task, CellOrder::Plain),
        totalRows_(task.shape, program, "total_rows"),
        step_(task.shape, program, "step_wide"),
        totals_(allocateZeroed(queue(), 2 * layout().planeWords() * sizeof(Word))) {
    const WideCounting counting(task.rule.rule());
    std::vector<Span> spans = counting.whole;
    spans.insert(spans.end(), counting.change.begin(), counting.change.end());
    spans_ = ScratchBuffer().holding<Span>(queue(), spans);
    wholeSpans_ = static_cast<cl_uint>(counting.whole.size());
    allSpans_ = static_cast<cl_uint>(spans.size());

    // A band's first row costs a span for each row in range, so long ranges want tall bands. A CPU
    // wants them short enough for the next band along to find its rows in the cache.
    constexpr std::size_t kLeastRows = 16;
    constexpr std::size_t kItemsPerUnit = 768;
    const Rect words = layout().storedArea().blocks(5);
    const auto across = static_cast<std::size_t>(words.width());
    const auto height = static_cast<std::size_t>(layout().storedArea().height());
    const std::size_t leastRows =
        std::max(kLeastRows, counting.whole.size() / counting.change.size());
    const std::size_t bandRows =
        task.shape == KernelShape::Cpu
            ? 4 * leastRows
            : std::max(leastRows,
                       height * across / (kItemsPerUnit * queue().device().facts().computeUnits));
    bandRows_ = static_cast<cl_uint>(bandRows);
    workItems_ = divideRoundingUp(height, bandRows) * across;
  }

  int depth() const override { return 1; }

 private:
  void enqueuePass(packed::Pass /*pass*/, const cl::Buffer& from, const cl::Buffer& to) override {
    launch(queue(), totalRows_, rows(), from, totals_, 2 * pitch(), rows());
    launch(queue(), step_, workItems_, from, to, totals_, 2 * pitch(), rows(),
           layout().storedArea(), bandRows_, spans_, wholeSpans_, allSpans_);
  }

  ShapedKernel totalRows_;
  ShapedKernel step_;
  cl::Buffer totals_;
  cl::Buffer spans_;
  cl_uint wholeSpans_ = 0;
  cl_uint allSpans_ = 0;
  cl_uint bandRows_ = 0;
  std::size_t workItems_ = 0;
};

}  // namespace

std::unique_ptr<DenseStepper> makeWideStepper(const DenseTask& task) {
  return std::make_unique<WideStepper>(task,
                                       wideProgram(task.queue.device(), task.shape, task.rule));
}

}  // namespace lifescope::opencl
