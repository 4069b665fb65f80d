#pragma once

#include "core/device_worker/seam_filler.hpp"

namespace lifescope::device_worker {

/// A stepper that knows nothing of how a grid's edges join. The seams are filled for it, as often
/// as its passes use up the margin that it steps.
class SeamedStepper : public DenseStepper {
 public:
  void enqueue(packed::Pass pass, std::uint64_t count, Copies& copies) final {
    const std::uint64_t passesPerFill = layout_.steppedMargin / pass.generations + 1;
    for (std::uint64_t done = 0; done < count; ++done, std::swap(copies[0], copies[1])) {
      if (done % passesPerFill == 0) seams_.enqueue(copies[0]);
      enqueuePass(pass, copies[0], copies[1]);
    }
  }

 protected:
  SeamedStepper(Programs& programs, const Layout& layout)
      : layout_(layout), seams_(programs, layout) {}

  /// What a pass has to make.
  Rect area() const { return layout_.storedArea.grown(layout_.steppedMargin); }
  // The size of a plane, as kernels take it.
  cl_uint pitch() const { return static_cast<cl_uint>(layout_.pitch()); }
  cl_uint rows() const { return static_cast<cl_uint>(layout_.rows()); }

 private:
  virtual void enqueuePass(packed::Pass pass, const cl::Buffer& from, const cl::Buffer& to) = 0;

  Layout layout_;
  SeamFiller seams_;
};

}  // namespace lifescope::device_worker
