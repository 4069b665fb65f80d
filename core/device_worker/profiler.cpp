#include "core/device_worker/profiler.hpp"

#include "core/engines/stopwatch.hpp"

#include "core/opencl/binary_cache.hpp"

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

double durationOf(const cl::Event& event) {
  return opencl::checked([&] {
    return secondsBetween(event.getProfilingInfo<CL_PROFILING_COMMAND_START>(),
                          event.getProfilingInfo<CL_PROFILING_COMMAND_END>());
  });
}

/// What the event of a kernel shows even if that has no work, which belongs to its launch.
double emptyDurationOn(opencl::Queue& queue) {
  constexpr int kLaunches = 33;
  const opencl::Kernel kernel = emptyKernelOn(queue.device());
  const auto run = [&] {
    for (int launch = 0; launch < kLaunches; ++launch) queue.launch(kernel, opencl::WorkSize({1}));
  };
  std::vector<double> durations;
  std::ranges::transform(queue.profile(run, false), std::back_inserter(durations), durationOf);
  std::ranges::sort(durations);
  return durations[durations.size() / 2];
}

opencl::TimeShares busyTimeOf(const std::vector<cl::Event>& events, double emptyDuration) {
  opencl::TimeShares busy;
  for (const cl::Event& event : events) {
    const double seconds = durationOf(event);
    if (opencl::checked([&] { return event.getInfo<CL_EVENT_COMMAND_TYPE>(); }) ==
        CL_COMMAND_NDRANGE_KERNEL) {
      busy.kernel += std::max(0.0, seconds - emptyDuration);
    } else {
      busy.transfer += seconds;
    }
  }
  return busy;
}

}  // namespace

opencl::Kernel emptyKernelOn(const opencl::Device& device) {
  opencl::Kernel kernel(
      opencl::cachedProgram(device, "kernel void do_nothing(global uint* unused) {}"),
      "do_nothing");
  kernel.with(cl::Buffer());
  return kernel;
}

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
  const double emptyDuration = emptyDurationOn(queue);
  for (int round = 0; round < 3; ++round) {
    least.total = std::min(least.total, secondsFor(run));
    span = std::min(span, spanOf(queue.profile(run, true)));
    const opencl::TimeShares busy = busyTimeOf(queue.profile(run, false), emptyDuration);
    least.kernel = std::min(least.kernel, busy.kernel);
    least.transfer = std::min(least.transfer, busy.transfer);
  }
  if (span == 0) throw Error("its driver's profiling events have no times");
  least.launch = std::max(0.0, span - least.kernel - least.transfer);
  return least.dividedBy(calls);
}

}  // namespace lifescope::device_worker
