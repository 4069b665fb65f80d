#include "lifescope/opencl/environment.hpp"

#include <sched.h>
#include <unistd.h>

#include <cstdlib>

namespace lifescope::opencl {

void prepareEnvironment() {
#ifdef __linux__
  // PoCL's workers sleep between kernels, and Linux often wakes them all on one core, which halves
  // the speed of two. Pinning puts worker n on core n, so it suits only a process that has them
  // all.
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0 &&
      CPU_COUNT(&allowed) == sysconf(_SC_NPROCESSORS_ONLN)) {
    setenv("POCL_AFFINITY", "1", 0);
  }
#endif
}

}  // namespace lifescope::opencl
