#pragma once

#include "core/lab/baselines.hpp"
#include "core/lab/inference.hpp"

namespace lifescope::lab {

/// Each is for one generation.
struct Timing {
  Size size;
  double kernel = 0;
  double withReadBack = 0;
  Baseline baseline{};
};

struct Verdict {
  Status status = Status::BuildFailed;
  std::string buildLog{};
  std::string cause{};                   ///< Of a failed build, a crash or a time-out.
  std::string printed{};                 ///< By the kernel's printf, in its first launch.
  std::optional<Inference> inference{};  ///< Empty if no kernel could be bound.
  std::optional<KernelFacts> facts{};
  int registers = 0;  ///< For each work-item, if the driver tells.
  Size size{};        ///< The nearest to the trial's that the kernel takes.
  bool needsWholeGroups = false;
  Edges edges = Edges::Wrapped;
  std::optional<Examination> failure{};
  std::string diagnosis{};
  opencl::Extent local{};  ///< As it was launched on the last size. Empty if the driver chose.
  std::vector<Timing> timings{};
  std::optional<opencl::WorkSize> lastLaunch{};

  /// There must be an inference.
  const Binding& binding() const { return inference.value().binding; }
};

/// Large enough to keep the device busy, and small enough to check in a moment.
Size usualSize(const drivers::Device& device);

/// Checks and times a user's kernel, which runs in a child process. What the kernel does wrong is
/// part of a result. Its calls throw only Interruption, and Error for files or a size that do not
/// suit it.
struct Trial {
  Spec spec;
  drivers::Device device;
  Size size;
  double timeoutSeconds = 10;
  std::shared_ptr<Baselines> baselines = std::make_shared<Baselines>();

  /// With `smallerToo`, it is also timed on up to three smaller boards.
  Verdict run(bool smallerToo = false, const Progress& progress = {}) const;

  struct Candidate {
    opencl::Extent local;
    Status status = Status::Correct;
    double seconds = 0;  ///< For a generation, if it is correct.
  };
  /// Each usual local size that the kernel, the device and the board allow, checked and timed.
  /// `known` is what run() gave, and has an inference.
  std::vector<Candidate> sweep(const Verdict& known, const Progress& progress = {}) const;

  /// What Spec::fromFiles() reads back. Throws Fault.
  std::string savedBinary(const Progress& progress = {}) const;
};

}  // namespace lifescope::lab
