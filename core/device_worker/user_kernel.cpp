#include "core/device_worker/user_kernel.hpp"

#include "core/engines/stopwatch.hpp"

#include "core/life/numbers.hpp"
#include "core/opencl/binary_cache.hpp"

namespace lifescope::device_worker {
namespace {

using drivers::questions::KernelFacts;
using drivers::questions::Value;

constexpr const char* kRimSource =
#include "rim.cl.inc"
    ;

KernelFacts::Argument argumentOf(const cl::Kernel& kernel, cl_uint index) {
  try {
    const cl_uint space = kernel.getArgInfo<CL_KERNEL_ARG_ADDRESS_QUALIFIER>(index);
    const cl_uint access = kernel.getArgInfo<CL_KERNEL_ARG_ACCESS_QUALIFIER>(index);
    const bool isConst =
        (kernel.getArgInfo<CL_KERNEL_ARG_TYPE_QUALIFIER>(index) & CL_KERNEL_ARG_TYPE_CONST) != 0;
    return {kernel.getArgInfo<CL_KERNEL_ARG_NAME>(index),
            kernel.getArgInfo<CL_KERNEL_ARG_TYPE_NAME>(index), space == CL_KERNEL_ARG_ADDRESS_LOCAL,
            isConst || space == CL_KERNEL_ARG_ADDRESS_CONSTANT ||
                access == CL_KERNEL_ARG_ACCESS_READ_ONLY,
            access == CL_KERNEL_ARG_ACCESS_WRITE_ONLY};
  } catch (const cl::Error&) {
    return {};  // as for a binary
  }
}

/// 0 if the driver does not tell.
template <cl_kernel_work_group_info Name>
std::uint64_t groupInfo(const opencl::Kernel& kernel, const opencl::Device& device) {
  try {
    return kernel.handle().getWorkGroupInfo<Name>(device.handle());
  } catch (const cl::Error&) {
    return 0;
  }
}

}  // namespace

std::vector<KernelFacts> kernelsOf(const opencl::Program& program) {
  std::vector<KernelFacts> all;
  for (const std::string& name : program.kernelNames()) {
    const opencl::Kernel kernel(program, name);
    const opencl::Device& device = program.device();
    all.push_back({name,
                   {},
                   kernel.limits(),
                   groupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(kernel, device),
                   groupInfo<CL_KERNEL_PRIVATE_MEM_SIZE>(kernel, device),
                   groupInfo<CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE>(kernel, device)});
    for (cl_uint index = 0; index < kernel.argumentCount(); ++index)
      all.back().arguments.push_back(argumentOf(kernel.handle(), index));
  }
  return all;
}

opencl::Program rimProgramOn(const opencl::Device& device) {
  return opencl::cachedProgram(device, kRimSource);
}

UserKernel::UserKernel(const opencl::Program& program, const opencl::Program* rimProgram,
                       opencl::Queue& queue, drivers::questions::LoadCells cells)
    : queue_(queue), loaded_(std::move(cells)) {
  bytes_ = encoded(loaded_);
  boards_.emplace_back(queue, loaded_, bytes_);
  if (!loaded_.inPlace) boards_.emplace_back(queue, loaded_, std::string(bytes_.size(), kMark));
  if (loaded_.output == drivers::questions::LoadCells::Output::Cleared) {
    auto blank = loaded_;
    std::ranges::fill(blank.words, 0);
    cleared_.emplace(queue, blank, encoded(blank));
  }
  if (loaded_.wrapsRim) rimWrapper_.emplace(*rimProgram, "wrap_rim");
  for (const drivers::questions::Call& call : loaded_.calls) {
    opencl::Kernel& kernel = kernels_.emplace_back(program, call.kernel);
    for (cl_uint index = 0; index < call.arguments.size(); ++index)
      give(kernel, index, call.arguments[index]);
  }
  queue_.finish();
}

void UserKernel::give(opencl::Kernel& kernel, cl_uint index, const Value& value) {
  using enum Value::Kind;
  const cl::Context& context = queue_.device().context();
  if (value.kind == Input || value.kind == Output) kernel.set(index, boards_.front().memory());
  if (value.kind == Bytes) kernel.setBytes(index, value.bytes);
  if (value.kind == LocalMemory) kernel.set(index, cl::Local(value.amount));
  if (value.kind == BytesInBuffer || value.kind == SpareBuffer) {
    const cl::Buffer buffer = queue_.allocate(value.amount);
    queue_.clear(buffer, 0, value.amount);
    queue_.write<char>(buffer, value.bytes);
    kernel.set(index, memories_.emplace_back(buffer));
  }
  opencl::checked([&] {
    if (value.kind == SpareImage)
      kernel.set(index, memories_.emplace_back(
                            cl::Image2D(context, CL_MEM_READ_WRITE,
                                        {CL_RGBA, static_cast<cl_channel_type>(value.amount)},
                                        loaded_.columns, loaded_.rows)));
    if (value.kind == WrappingSampler)
      kernel.set(index,
                 samplers_.emplace_back(context, CL_TRUE, CL_ADDRESS_REPEAT, CL_FILTER_NEAREST));
    if (value.kind == DeadSampler)
      kernel.set(index,
                 samplers_.emplace_back(context, CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST));
  });
}

void UserKernel::launch() {
  if (rimWrapper_) {
    const std::size_t group = std::min<std::size_t>(16, rimWrapper_->limits().perGroup);
    const auto longest = static_cast<std::size_t>(std::max(loaded_.columns, loaded_.rows));
    rimWrapper_->with(boards_.front().memory(), loaded_.columns, loaded_.rows,
                      static_cast<cl_int>(loaded_.format.alive.size()));
    queue_.launch(*rimWrapper_,
                  opencl::WorkSize({divideRoundingUp(longest, group) * group}).withLocal({group}));
  }
  if (loaded_.output != drivers::questions::LoadCells::Output::Marked && !loaded_.inPlace)
    boards_.back().copyFrom(cleared_ ? *cleared_ : boards_.front());
  for (std::size_t each = 0; each < kernels_.size(); ++each) {
    const drivers::questions::Call& call = loaded_.calls[each];
    for (cl_uint index = 0; index < call.arguments.size(); ++index) {
      if (call.arguments[index].kind == Value::Kind::Input)
        kernels_[each].set(index, boards_.front().memory());
      if (call.arguments[index].kind == Value::Kind::Output)
        kernels_[each].set(index, boards_.back().memory());
    }
    queue_.launch(kernels_[each],
                  opencl::WorkSize(call.global).withOffset(call.offset).withLocal(call.local));
  }
  std::ranges::reverse(boards_);
  ++launches_;
}

void UserKernel::run(std::uint64_t launches) {
  for (; launches > 0; --launches) launch();
  queue_.finish();
}

drivers::questions::FetchCells::Answer UserKernel::fetch() {
  for (const UserCells& board : boards_) board.requireIntact();
  boards_.front().read(bytes_);
  auto answer = decoded(loaded_, bytes_);
  if (launches_ == 1 && kernels_.size() == 1) {
    boards_.back().read(bytes_);
    answer.inputChanged = bytes_ != encoded(loaded_);
  }
  return answer;
}

double UserKernel::time(bool withReadBack) {
  const auto repeat = [&](std::uint64_t launches) {
    if (!withReadBack) return run(launches);
    for (; launches > 0; --launches) {
      launch();
      boards_.front().read(bytes_);
    }
  };
  return secondsEach(repeat).median;
}

}  // namespace lifescope::device_worker
