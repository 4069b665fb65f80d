#include "core/device_worker/rig.hpp"

#include <algorithm>
#include <utility>

#include "core/engines/stopwatch.hpp"

namespace lifescope::device_worker {
namespace {

using namespace drivers::questions;

/// Two of the widest rows, and a multiple of any device's alignment.
constexpr std::size_t kGuardWords = 1 << 15;
constexpr std::size_t kGuardBytes = kGuardWords * sizeof(std::uint32_t);
constexpr std::uint32_t kGuard = 0x5a5a5a5a;

constexpr auto kNotInts = std::to_array<std::string_view>(
    {"bool*", "char*", "uchar*", "short*", "ushort*", "long*", "ulong*", "float*", "double*"});

/// Empty if the driver does not tell, as for a binary.
std::string typeOf(const opencl::Kernel& kernel, cl_uint index) {
  try {
    return kernel.handle().getArgInfo<CL_KERNEL_ARG_TYPE_NAME>(index);
  } catch (const cl::Error&) {
    return "";
  }
}

}  // namespace

Rig::Rig(opencl::Program built, const std::string& name, bool packed)
    : program_(std::move(built)),
      packed_(packed),
      queue_(program_.device()),
      kernel_(program_, name) {
  if (kernel_.argumentCount() != 4) {
    throw Error(name + " must take 4 arguments: int rows, int columns, the cells, and the result");
  }
  for (const cl_uint index : {2U, 3U}) {
    const std::string type = typeOf(kernel_, index);
    if (!packed_ && std::ranges::count(kNotInts, type) != 0)
      throw Error("argument " + std::to_string(index + 1) + " is " + type +
                  ", and the cells are int");
  }
}

Rig::Guarded Rig::upload(const std::vector<std::uint32_t>& values) {
  const cl_buffer_region region{kGuardBytes, values.size() * sizeof(std::uint32_t)};
  std::vector<std::uint32_t> all(values.size() + 2 * kGuardWords, guard_);
  std::ranges::copy(values, all.begin() + kGuardWords);
  cl::Buffer whole = queue_.allocate(region.size + 2 * kGuardBytes);
  queue_.write<std::uint32_t>(whole, all);
  return {whole, opencl::checked([&] {
            return whole.createSubBuffer(CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region);
          })};
}

std::pair<std::size_t, std::size_t> Rig::bitOf(std::size_t index) const {
  const auto columns = static_cast<std::size_t>(columns_);
  return {index / columns * divideRoundingUp(columns, 32) + index % columns / 32,
          index % columns % 32};
}

void Rig::load(const LoadCells& cells) {
  const std::uint32_t alive = packed_ ? ~0U : 1;
  guard_ = cells.amidLife ? alive : kGuard;
  columns_ = cells.columns;
  rows_ = cells.rows;
  work_ = opencl::WorkSize(cells.global).withOffset(cells.offset).withLocal(cells.local);
  values_ = cells.words;
  if (!packed_) {
    values_.resize(static_cast<std::size_t>(columns_) * rows_);
    for (std::size_t index = 0; index < values_.size(); ++index) {
      const auto [word, bit] = bitOf(index);
      values_[index] = cells.words.at(word) >> bit & 1;
    }
  }
  buffers_ = {};
  buffers_ = {upload(values_), upload(std::vector(values_.size(), cells.unwritten))};
  run(0);
}

void Rig::run(std::uint64_t launches) {
  const auto setArguments = [this] {
    kernel_.with(rows_, columns_, buffers_[0].inner, buffers_[1].inner);
  };
  for (setArguments(); launches > 0; --launches) {
    queue_.launch(kernel_, work_);
    std::swap(buffers_[0], buffers_[1]);
    setArguments();
  }
  queue_.finish();
}

void Rig::requireIntact(const Guarded& buffer) {
  std::vector<std::uint32_t> guard(kGuardWords);
  for (const std::size_t offset :
       {std::size_t{0}, kGuardBytes + values_.size() * sizeof(std::uint32_t)}) {
    queue_.read<std::uint32_t>(buffer.whole, guard, offset);
    if (std::ranges::any_of(guard, [this](std::uint32_t value) { return value != guard_; })) {
      throw opencl::DeviceError(std::string("it wrote ") +
                                (offset == 0 ? "before the start" : "past the end") +
                                " of a buffer");
    }
  }
}

FetchCells::Answer Rig::fetch() {
  for (const Guarded& buffer : buffers_) requireIntact(buffer);
  queue_.read<std::uint32_t>(buffers_[0].inner, values_);
  if (packed_) return {values_, {}};
  FetchCells::Answer result;
  result.words.resize(divideRoundingUp<std::size_t>(columns_, 32) * rows_);
  for (std::uint32_t index = 0; index < values_.size(); ++index) {
    const auto [word, bit] = bitOf(index);
    if (values_[index] == 1) result.words[word] |= 1U << bit;
    if (values_[index] > 1 && !result.oddity) result.oddity = {index, values_[index]};
  }
  return result;
}

double Rig::time(bool withReadBack) {
  if (!withReadBack) return secondsEach([this](std::uint64_t launches) { run(launches); }).median;
  return secondsEach([this](std::uint64_t launches) {
           for (; launches > 0; --launches) {
             run(1);
             queue_.read<std::uint32_t>(buffers_[0].inner, values_);
           }
         })
      .median;
}

}  // namespace lifescope::device_worker
