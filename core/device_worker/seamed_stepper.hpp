#pragma once

#include "core/device_worker/dense_stepper.hpp"

namespace lifescope::device_worker {

/// A stepper that knows nothing of how a grid's edges join: the seams are filled before each pass.
class SeamedStepper : public DenseStepper {
 public:
  void enqueue(packed::Pass pass, std::uint64_t count, Copies& copies) final;

 protected:
  SeamedStepper(Programs& programs, Layout layout);

  const Rect& area() const { return layout_.storedArea; }
  // The size of a plane, as kernels take it.
  cl_uint pitch() const { return static_cast<cl_uint>(layout_.pitch()); }
  cl_uint rows() const { return static_cast<cl_uint>(layout_.rows()); }

 private:
  virtual void enqueuePass(packed::Pass pass, const cl::Buffer& from, const cl::Buffer& to) = 0;

  Layout layout_;
  PacedKernel fillSeams_;
  cl::Buffer seams_;
  std::size_t mostSeamWords_ = 0;
  bool seamsShareWords_ = false;
};

}  // namespace lifescope::device_worker
