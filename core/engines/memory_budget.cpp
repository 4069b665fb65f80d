#include "core/engines/memory_budget.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/system/memory.hpp"

namespace lifescope {

std::uint64_t MemoryBudget::hostBytes() const {
  return host != 0 ? host : system::memoryAllowed() / 2;
}

std::uint64_t MemoryBudget::deviceBytes(std::uint64_t installed) const {
  return device != 0 ? std::min(device, installed) : installed / 4 * 3;
}

OverBudget::OverBudget(std::string_view place, std::uint64_t bytes)
    : Error(fmt::format("the pattern needs more than the memory budget of {} on {}",
                        formatBytes(bytes), place)) {}

}  // namespace lifescope
