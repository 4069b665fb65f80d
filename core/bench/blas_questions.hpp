#pragma once

#include "core/bench/report.hpp"
#include "core/worker/message.hpp"

/// What `lifescope-blas` is asked.
namespace lifescope::bench::questions {

struct ListCuda {
  using Answer = std::vector<std::string>;
};

struct TimeBlas {
  struct Answer {
    Result result;  ///< But for what was measured.

    void serialize(auto& archive) {
      archive(result.seconds.median, result.seconds.fastest, result.seconds.slowest, result.work,
              result.buildSeconds, result.verified);
    }
  };

  Case wanted;  ///< An OpenCL device has its number with its driver alone.
  std::uint64_t hostBytes = 0;

  void serialize(auto& archive) {
    archive(wanted.workload, wanted.contender.engine, wanted.contender.device,
            wanted.contender.deviceId, wanted.size, wanted.precision, hostBytes);
  }
};

}  // namespace lifescope::bench::questions
