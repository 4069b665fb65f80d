#pragma once

#include "core/device_worker/paced_kernel.hpp"
#include "core/engines/opencl/questions.hpp"

namespace lifescope::device_worker {

/// A board's two buffers. The first is current.
using Copies = std::array<cl::Buffer, 2>;
using Layout = opencl::questions::MakeDense;

/// Queues passes over the words of a dense board.
class DenseStepper {
 public:
  DenseStepper() = default;
  DenseStepper(const DenseStepper&) = delete;
  DenseStepper& operator=(const DenseStepper&) = delete;
  virtual ~DenseStepper() = default;

  virtual void enqueue(packed::Pass pass, std::uint64_t count, Copies& copies) = 0;
  /// Whether the next deep pass will leave tiles out.
  virtual bool isAsleep() const { return false; }
  /// Its cells have been changed by other means.
  virtual void wakeAll() {}
  /// As MakeDense's answer.
  virtual std::uint64_t spilledBytes() { return 0; }
};

// One for each dense kind of opencl::Stepping.
std::unique_ptr<DenseStepper> makeBlockStepper(Programs& programs, const Layout& layout);
std::unique_ptr<DenseStepper> makeStripStepper(Programs& programs, const Layout& layout);
std::unique_ptr<DenseStepper> makeResidentStepper(Programs& programs, const Layout& layout);
std::unique_ptr<DenseStepper> makePatchStepper(Programs& programs, const Layout& layout);
std::unique_ptr<DenseStepper> makeSlicedStepper(Programs& programs, const Layout& layout);
std::unique_ptr<DenseStepper> makeWideStepper(Programs& programs, const Layout& layout);
std::unique_ptr<DenseStepper> makeLookupStepper(Programs& programs, const Layout& layout);

/// For a plan that has stepsOfAwakeTiles. `whole` steps all the tiles.
std::unique_ptr<DenseStepper> makeSleepingStepper(Programs& programs, const Layout& layout,
                                                  std::unique_ptr<DenseStepper> whole);

}  // namespace lifescope::device_worker
