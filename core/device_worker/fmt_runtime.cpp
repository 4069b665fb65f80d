// The shared fmt would load the system's C++ runtime. Formatting anything reaches all of fmt's
// compiled part, so this file, built without inlining, gives the program its own copy.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace lifescope::device_worker {

std::string formatWithOwnRuntime(int value) {
  return fmt::format("{}", value);
}

}  // namespace lifescope::device_worker
