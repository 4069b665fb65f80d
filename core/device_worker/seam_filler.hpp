#pragma once

#include "core/device_worker/dense_stepper.hpp"

namespace lifescope::device_worker {

/// Copies cells from inside a dense board to the margin around it, where its edges are joined.
class SeamFiller {
 public:
  SeamFiller(Programs& programs, const Layout& layout);

  void enqueue(const cl::Buffer& cells);

 private:
  PacedKernel fill_;
  cl::Buffer seams_;
  std::size_t count_;
  cl_uint pitch_;
  cl_uint rows_;
  std::size_t mostWords_ = 0;
  bool sharesWords_ = false;
};

}  // namespace lifescope::device_worker
