#pragma once

#include <optional>

#include "core/bench/report.hpp"

namespace lifescope::bench {

/// Times one contender's BLAS in the worker `lifescope-blas`. There a build of half a minute
/// can be cancelled, and OpenBLAS, which starts a thread for each core as it loads, costs the main
/// programs nothing.
class BlasRemote {
 public:
  /// With no device, it is for OpenBLAS or cuBLAS.
  explicit BlasRemote(std::optional<drivers::Device> device);
  ~BlasRemote();

  /// Throws Error with the reason, or Interruption.
  Result measure(const Case& wanted, const MemoryBudget& budget, const std::stop_token& stop);

  /// Those that cuBLAS can use. None if the worker cannot say.
  static std::vector<Contender> cudaContenders(const std::stop_token& stop);

 private:
  std::optional<drivers::Device> device_;
  std::unique_ptr<worker::Connection> connection_;
};

}  // namespace lifescope::bench
