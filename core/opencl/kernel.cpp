#include "core/opencl/kernel.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/life/numbers.hpp"
#include "core/text/text.hpp"

namespace lifescope::opencl {
namespace {

cl::Kernel kernelOf(const Program& program, const std::string& name) {
  try {
    return {program.handle(), name.c_str()};
  } catch (const cl::Error& error) {
    if (error.err() != CL_INVALID_KERNEL_NAME) throw Failure(error.what(), error.err());
    const std::vector<std::string> names = program.kernelNames();
    throw Failure(error.what(), error.err(), {},
                  fmt::format("{} was asked for, and it has {}", quotedExcerpt(name),
                              names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "))));
  }
}

}  // namespace

Kernel::Kernel(const Program& program, const std::string& name)
    : program_(program),
      name_(name),
      handle_(kernelOf(program, name)),
      argumentCount_(checked([&] { return handle_.getInfo<CL_KERNEL_NUM_ARGS>(); })) {}

void Kernel::requireArguments(std::size_t count) const {
  if (count == argumentCount_) return;
  throw Error(fmt::format("{} takes {}, and was given {}", name_,
                          formatCountOf(argumentCount_, "argument"), count));
}

void Kernel::refuseArgument(cl_uint index, cl_int code) const {
  throw Failure("clSetKernelArg", code, {}, fmt::format("argument {} of {}", index + 1, name_));
}

void Kernel::setBytes(cl_uint index, std::string_view bytes) {
  const cl_int code = clSetKernelArg(handle_(), index, bytes.size(), bytes.data());
  if (code != CL_SUCCESS) refuseArgument(index, code);
}

WorkLimits Kernel::limits() const {
  return checked([&] {
    const cl::Device& device = program_.device().handle();
    WorkLimits limits{device.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>(),
                      std::min(device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>(),
                               handle_.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device))};
    const auto required = handle_.getWorkGroupInfo<CL_KERNEL_COMPILE_WORK_GROUP_SIZE>(device);
    if (std::ranges::count(required, 0U) == 0)
      limits.required.assign(required.begin(), required.end());
    if (device.getInfo<CL_DEVICE_ADDRESS_BITS>() == 32) limits.largestId = UINT32_MAX;
    return limits;
  });
}

std::uint64_t Kernel::spilledBytes() const {
  std::uint64_t most = 0;
  const cl::Device& device = program_.device().handle();
  std::vector<cl_uint> queries{CL_KERNEL_PRIVATE_MEM_SIZE};
  if (checked([&] {
        return device.getInfo<CL_DEVICE_EXTENSIONS>();
      }).find("cl_intel_required_subgroup_size") != std::string::npos)
    queries.push_back(CL_KERNEL_SPILL_MEM_SIZE_INTEL);
  for (const cl_uint name : queries) {
    cl_ulong bytes = 0;  // the C call, as a driver that will not tell has not failed
    clGetKernelWorkGroupInfo(handle_(), device(), name, sizeof(bytes), &bytes, nullptr);
    most = std::max<std::uint64_t>(most, bytes);
  }
  return most;
}

}  // namespace lifescope::opencl
