#pragma once

namespace lifescope::opencl {

/// The most that a device was seen to do, on work with no other limit.
struct Ceilings {
  double bytesPerSecond = 0;  ///< Read and written, in its global memory.
  double gatesPerSecond = 0;  ///< Each makes a 32-bit word from three others, bit by bit.
  double launchSeconds = 0;   ///< To start a kernel with nothing to do, and wait for it.

  void serialize(auto& archive) { archive(bytesPerSecond, gatesPerSecond, launchSeconds); }
  friend bool operator==(const Ceilings&, const Ceilings&) = default;
};

/// Where some work's time goes, in seconds by the device's clock.
struct TimeShares {
  double launch = 0;  ///< All in which the device is doing neither of the others.
  double kernel = 0;  ///< Beyond what as many empty kernels take.
  double transfer = 0;
  double total = 0;  ///< By the host's clock, in other runs with no profiling.

  double sum() const { return launch + kernel + transfer; }
  TimeShares dividedBy(double count) const {
    return {launch / count, kernel / count, transfer / count, total / count};
  }

  void serialize(auto& archive) { archive(launch, kernel, transfer, total); }
  friend bool operator==(const TimeShares&, const TimeShares&) = default;
};

}  // namespace lifescope::opencl
