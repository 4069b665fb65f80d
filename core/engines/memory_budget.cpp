#include "lifescope/engines/memory_budget.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

namespace lifescope {
namespace {

std::uint64_t memoryAllowed() {
  auto bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
               static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) == 0) bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  std::uint64_t container = 0;  // the file holds "max" where there is no limit
  if (std::ifstream("/sys/fs/cgroup/memory.max") >> container) bytes = std::min(bytes, container);
  return bytes;
}

}  // namespace

std::uint64_t MemoryBudget::hostBytes() const {
  return host != 0 ? host : memoryAllowed() / 2;
}

std::uint64_t MemoryBudget::deviceBytes(std::uint64_t installed) const {
  return device != 0 ? std::min(device, installed) : installed / 4 * 3;
}

OverBudget::OverBudget(std::string_view place, std::uint64_t bytes)
    : Unfit(fmt::format("the pattern needs more than the memory budget of {} on {}",
                        formatBytes(bytes), place)) {}

}  // namespace lifescope
