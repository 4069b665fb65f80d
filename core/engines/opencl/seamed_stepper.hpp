#pragma once

#include "lifescope/engines/opencl/dense_stepper.hpp"

namespace lifescope::opencl {

/// A stepper that knows nothing of how a grid's edges join: the seams are filled before each pass.
class SeamedStepper : public DenseStepper {
 public:
  CellOrder order() const final { return order_; }
  void enqueue(packed::Pass pass, std::uint64_t count, Copies& copies) final;

 protected:
  SeamedStepper(const DenseTask& task, CellOrder order);

  Queue& queue() const { return queue_; }
  const packed::DenseLayout& layout() const { return layout_; }
  // The size of a plane, as kernels take it.
  cl_uint pitch() const { return static_cast<cl_uint>(layout_.pitch()); }
  cl_uint rows() const { return static_cast<cl_uint>(layout_.rows()); }

 private:
  virtual void enqueuePass(packed::Pass pass, const cl::Buffer& from, const cl::Buffer& to) = 0;

  Queue& queue_;
  packed::DenseLayout layout_;
  CellOrder order_;
  ShapedKernel fillSeams_;
  cl::Buffer seams_;
  std::size_t seamCount_ = 0;
  std::size_t mostSeamWords_ = 0;
  bool seamsShareWords_ = false;
};

}  // namespace lifescope::opencl
