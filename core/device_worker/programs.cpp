#include "core/device_worker/programs.hpp"

#include <fmt/format.h>

#include "core/life/numbers.hpp"
#include "core/opencl/binary_cache.hpp"
#include "core/worker/server.hpp"

namespace lifescope::device_worker {

Programs::Programs(const opencl::Device& device, opencl::StorePlan wanted,
                   std::function<void()> onProgress)
    : plan(std::move(wanted)), queue(device, std::move(onProgress)) {
  for (const std::string* source :
       {&plan.housekeeping, &plan.steps, &plan.stepsWithDeadEdges, &plan.stepsOfAwakeTiles}) {
    if (source->empty()) continue;
    wereBuiltBefore = wereBuiltBefore && opencl::isBuilt(device, *source, plan.options);
    of(*source);
  }
}

opencl::Program Programs::of(const std::string& source) const {
  return opencl::cachedProgram(queue.device(), source, plan.options);
}

cl::Buffer allocateZeroed(opencl::Queue& queue, std::size_t bytes) {
  try {
    cl::Buffer buffer = queue.allocate(bytes);
    queue.clear(buffer, 0, bytes);
    queue.finish();  // some drivers take the memory only at its first use
    return buffer;
  } catch (const opencl::Failure& failure) {
    if (!failure.isLackOfMemory() && failure.code() != CL_OUT_OF_RESOURCES) throw;
    throw worker::NoRoom(fmt::format("{} has no room for {} more: {}", queue.device().facts().name,
                                     formatBytes(bytes), failure.what()));
  }
}

}  // namespace lifescope::device_worker
