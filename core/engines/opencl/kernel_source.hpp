#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "lifescope/engines/opencl/parameters.hpp"
#include "lifescope/engines/packed/stores.hpp"
#include "lifescope/opencl/queue.hpp"

namespace lifescope::opencl {

/// Of the cells within a stored word; see kernels/weave.cl.
enum class CellOrder { Plain, Woven };

/// The order that StepKernels::dense() steps.
constexpr CellOrder denseOrder(KernelShape shape) {
  return shape == KernelShape::NvidiaGpu ? CellOrder::Woven : CellOrder::Plain;
}

/// A kernel with a work-group size that suits it.
struct ShapedKernel {
  ShapedKernel(KernelShape shape, const Program& program, const char* name,
               std::size_t gpuGroup = 64);

  /// How many work-items to start for `items` pieces of work, which FOR_EACH_ITEM shares out.
  std::size_t workItemsFor(std::size_t items) const;
  /// At least so many work-items, in whole groups, for each of `rows` in a second dimension.
  WorkSize covering(std::size_t workItems, std::size_t rows = 1) const;

  Kernel kernel;
  std::size_t groupSize = 1;
  std::size_t mostWorkItems = 1;
};

template <typename... Arguments>
void launch(Queue& queue, ShapedKernel& shaped, std::size_t items, const Arguments&... arguments) {
  queue.launch(shaped.kernel.with(arguments...), shaped.covering(shaped.workItemsFor(items)));
}

/// One rule's kernels for one layout: a kernel for each kind of pass.
class StepKernels {
 public:
  static StepKernels dense(const Queue& queue, KernelShape shape, const CompiledRule& rule,
                           bool deadEdges, const Tuning& tuning);
  static StepKernels sparse(const Queue& queue, KernelShape shape, const CompiledRule& rule);

  ShapedKernel& operator[](packed::Pass pass) {
    return kernels_[pass.generations == 1 ? 1 + pass.phase : 0];
  }
  int depth() const { return depth_; }
  std::span<ShapedKernel> all() { return kernels_; }

 private:
  StepKernels(KernelShape shape, const Program& program, bool strobes, int depth,
              std::size_t gpuGroup = 64);

  int depth_;
  std::vector<ShapedKernel> kernels_;
};

/// The kernel of resident.cl.
Program residentProgram(const Device& device, KernelShape shape, const CompiledRule& rule,
                        std::size_t planeWords);
/// The kernels of wide.cl.
Program wideProgram(const Device& device, KernelShape shape, const CompiledRule& rule);
/// The kernels that know no rule: those of survey.cl, draw.cl and seams.cl.
Program housekeepingProgram(const Device& device, KernelShape shape, int planes, CellOrder order);

/// The 64-bit words of a row that a work-item of dense_gpu.cl owns.
constexpr std::size_t stripWords(KernelShape shape) {
  return shape == KernelShape::NvidiaGpu ? 2 : 1;
}

}  // namespace lifescope::opencl
