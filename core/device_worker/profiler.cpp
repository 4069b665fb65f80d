#include "core/device_worker/profiler.hpp"

#include "core/engines/stopwatch.hpp"

namespace lifescope::device_worker {
namespace {

double secondsBetween(cl_ulong from, cl_ulong to) {
  return to > from ? static_cast<double>(to - from) * 1e-9 : 0;
}

double spanOf(const std::vector<cl::Event>& events) {
  return opencl::checked([&] {
    return secondsBetween(events.front().getProfilingInfo<CL_PROFILING_COMMAND_QUEUED>(),
                          events.back().getProfilingInfo<CL_PROFILING_COMMAND_END>());
  });
}

opencl::TimeShares busyTimeOf(const std::vector<cl::Event>& events) {
  opencl::TimeShares busy;
  opencl::checked([&] {
    for (const cl::Event& event : events) {
      const bool isKernel = event.getInfo<CL_EVENT_COMMAND_TYPE>() == CL_COMMAND_NDRANGE_KERNEL;
      (isKernel ? busy.kernel : busy.transfer) +=
          secondsBetween(event.getProfilingInfo<CL_PROFILING_COMMAND_START>(),
                         event.getProfilingInfo<CL_PROFILING_COMMAND_END>());
    }
  });
  return busy;
}

}  // namespace

opencl::TimeShares timeSharesOf(opencl::Queue& queue, const std::function<void()>& work) {
  constexpr double kLeastSeconds = 0.003;
  constexpr double kMostCalls = 256;
  work();
  // Several in a row, so that the wait between two of them is within the events' span.
  const int calls = static_cast<int>(std::clamp(kLeastSeconds / secondsFor(work), 1.0, kMostCalls));
  const auto run = [&] {
    for (int call = 0; call < calls; ++call) work();
  };
  // Whatever else the machine does only adds time, so each figure is the least of three.
  constexpr double kNever = std::numeric_limits<double>::max();
  opencl::TimeShares least{0, kNever, kNever, kNever};
  double span = kNever;
  for (int round = 0; round < 3; ++round) {
    least.total = std::min(least.total, secondsFor(run));
    span = std::min(span, spanOf(queue.profile(run, true)));
    const opencl::TimeShares busy = busyTimeOf(queue.profile(run, false));
    least.kernel = std::min(least.kernel, busy.kernel);
    least.transfer = std::min(least.transfer, busy.transfer);
  }
  if (least.kernel == 0) throw Error("its driver's profiling events have no times");
  least.launch = std::max(0.0, span - least.kernel - least.transfer);
  return least.dividedBy(calls);
}

}  // namespace lifescope::device_worker
