#include "core/device_worker/ceilings.hpp"

#include <fmt/format.h>
#include <bit>
#include <numeric>

#include "core/device_worker/paced_kernel.hpp"
#include "core/device_worker/profiler.hpp"
#include "core/engines/stopwatch.hpp"
#include "core/opencl/binary_cache.hpp"

namespace lifescope::device_worker {
namespace {

constexpr const char* kSource =
#include "ceilings.cl.inc"
    ;

constexpr cl_uchar kFilling = 0x5b;
constexpr cl_uint kFilledWord = kFilling * 0x01010101U;
constexpr cl_uint kGatesInRound = 128;

/// What mix_words makes of a word.
cl_uint mixed(cl_uint word, cl_uint rounds) {
  std::array<cl_uint, 8> words{};
  for (cl_uint index = 0; index < words.size(); ++index) words.at(index) = word * (2 * index + 1);
  for (cl_uint gate = 0; gate < rounds * kGatesInRound; ++gate)
    words.at(gate % 8) ^= words.at((gate + 1) % 8) & words.at((gate + 3) % 8);
  return std::reduce(words.begin(), words.end());
}

class Meter {
 public:
  explicit Meter(const opencl::Device& device)
      : onCpu_(device.facts().type == opencl::DeviceFacts::Type::Cpu),
        lanes_(onCpu_ ? std::clamp(std::bit_floor(2 * device.facts().wordsPerVector), 4U, 16U) : 1),
        run_(onCpu_ ? 1024 : 1),
        queue_(device),
        program_(opencl::cachedProgram(
            device, fmt::format("#define RUN {}\ntypedef uint{} lanes;\n{}", run_,
                                lanes_ > 1 ? std::to_string(lanes_) : "", kSource))) {}

  double bytesPerSecond(std::size_t bytes) {
    const cl::Buffer from = allocateZeroed(queue_, bytes);
    const cl::Buffer to = allocateZeroed(queue_, bytes);
    queue_.clear(from, 0, bytes, kFilling);
    opencl::Kernel kernel(program_, "copy_words");
    const double seconds = fastest(kernel.with(from, to), bytes / sizeof(cl_uint4) / run_);
    requireLast(to, bytes, kFilledWord);
    return 2 * static_cast<double>(bytes) / seconds;
  }

  double gatesPerSecond() {
    const cl_uint rounds = onCpu_ ? 1024 : 128;
    const std::size_t items =
        std::size_t{queue_.device().facts().computeUnits} * (onCpu_ ? 64 : 8192);
    const std::size_t bytes = items * lanes_ * sizeof(cl_uint);
    const cl::Buffer words = allocateZeroed(queue_, bytes);
    queue_.clear(words, 0, bytes, kFilling);
    opencl::Kernel kernel(program_, "mix_words");
    launch(kernel.with(words, rounds), items);
    requireLast(words, bytes, mixed(kFilledWord, rounds));
    return static_cast<double>(items * lanes_ * rounds * kGatesInRound) / fastest(kernel, items);
  }

  double launchSeconds() {
    const opencl::Kernel kernel = emptyKernelOn(queue_.device());
    const auto run = [&](std::uint64_t count) {
      for (; count > 0; --count) {
        queue_.launch(kernel, opencl::WorkSize({1}));
        queue_.finish();
      }
    };
    return secondsEach(run).median;
  }

 private:
  void launch(const opencl::Kernel& kernel, std::size_t items) {
    const std::size_t group = std::bit_floor(groupFor(kernel, onCpu_ ? 1 : 256));
    queue_.launch(kernel, opencl::WorkSize({items}).withLocal({group}));
  }

  double fastest(const opencl::Kernel& kernel, std::size_t items) {
    const auto run = [&](std::uint64_t count) {
      for (; count > 0; --count) launch(kernel, items);
      queue_.finish();
    };
    return secondsEach(run, 0.02).fastest;
  }

  void requireLast(const cl::Buffer& buffer, std::size_t bytes, cl_uint wanted) {
    std::array<cl_uint, 1> last{};
    queue_.read<cl_uint>(buffer, last, bytes - sizeof(cl_uint));
    if (last.front() != wanted)
      throw Error("it gave a wrong result while its ceilings were measured");
  }

  bool onCpu_;
  unsigned lanes_;
  std::size_t run_;
  opencl::Queue queue_;
  opencl::Program program_;
};

}  // namespace

opencl::Ceilings ceilingsOf(const opencl::Device& device, std::size_t bufferBytes) {
  Meter meter(device);
  return {meter.bytesPerSecond(bufferBytes), meter.gatesPerSecond(), meter.launchSeconds()};
}

}  // namespace lifescope::device_worker
