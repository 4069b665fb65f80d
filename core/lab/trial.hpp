#pragma once

#include "core/lab/check.hpp"
#include "core/life/progress.hpp"

/// Checking and timing a user's kernel, which runs in a child process. What the kernel does wrong
/// is part of a result; these throw only Interruption, and Error for a size that does not suit it.
namespace lifescope::lab {

/// Each is for one generation.
struct Timing {
  Size size;
  double kernel = 0;
  double withReadBack = 0;
  double cpu = 0;
  double builtIn = 0;  ///< On the same device. 0 if it could not take the board.
};

struct Verdict {
  Status status = Status::BuildFailed;
  std::string buildLog{};
  std::string cause{};    ///< Of a failed build, a crash or a time-out.
  std::string printed{};  ///< By the kernel's printf, in its first launch.
  std::optional<Topology> edges{};
  std::optional<WrongCell> wrong{};
  opencl::Extent local{};  ///< As it was launched on the last size. Empty if the driver chose.
  std::vector<Timing> timings{};
  std::optional<opencl::WorkSize> lastLaunch{};
};

/// Large enough to keep the device busy, and small enough to check in a moment.
Size usualSize(const drivers::Device& device);

struct Trial {
  Spec spec;
  drivers::Device device;
  Size size;
  double timeoutSeconds = 10;

  /// With `smallerToo`, it is also timed on up to three smaller boards.
  Verdict run(bool smallerToo = false, const Progress& progress = {}) const;

  struct Candidate {
    opencl::Extent local;
    Status status = Status::Correct;
    double seconds = 0;  ///< For a generation, if it is correct.
  };
  /// Each usual local size that the kernel, the device and the board allow, checked and timed.
  /// Throws Fault if the kernel does not build.
  std::vector<Candidate> sweep(const Progress& progress = {}) const;

  /// What Spec::fromFiles() reads back. Throws Fault.
  std::string savedBinary(const Progress& progress = {}) const;
};

}  // namespace lifescope::lab
