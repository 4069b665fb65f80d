#include "core/opencl/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/text/text.hpp"

namespace lifescope::opencl {
namespace {

struct Code {
  cl_int value;
  std::string_view name;
  std::string_view meaning;
};

#define CODE(name, meaning) {name, #name, meaning}

constexpr auto kCodes = std::to_array<Code>({
    CODE(CL_DEVICE_NOT_FOUND, "the platform has no such device"),
    CODE(CL_DEVICE_NOT_AVAILABLE,
         "the device is not available; another program may have it to itself"),
    CODE(CL_COMPILER_NOT_AVAILABLE, "the driver has no compiler for kernels"),
    CODE(CL_MEM_OBJECT_ALLOCATION_FAILURE, "the device has too little free memory"),
    CODE(CL_OUT_OF_RESOURCES, "the device ran out of resources, or a kernel faulted"),
    CODE(CL_OUT_OF_HOST_MEMORY, "the driver ran out of the computer's memory"),
    CODE(CL_PROFILING_INFO_NOT_AVAILABLE, "the queue was not recording times"),
    CODE(CL_MEM_COPY_OVERLAP, "the source and target of a copy overlap"),
    CODE(CL_IMAGE_FORMAT_MISMATCH, "the two images differ in format"),
    CODE(CL_IMAGE_FORMAT_NOT_SUPPORTED, "the device lacks that image format"),
    CODE(CL_BUILD_PROGRAM_FAILURE, "the kernel source did not build"),
    CODE(CL_MAP_FAILURE, "the buffer could not be mapped into the computer's memory"),
    CODE(CL_MISALIGNED_SUB_BUFFER_OFFSET, "a sub-buffer does not start on the device's alignment"),
    CODE(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, "an earlier command failed on the device"),
    CODE(CL_COMPILE_PROGRAM_FAILURE, "the kernel source did not compile"),
    CODE(CL_LINKER_NOT_AVAILABLE, "the driver has no linker for kernels"),
    CODE(CL_LINK_PROGRAM_FAILURE, "the kernels did not link"),
    CODE(CL_DEVICE_PARTITION_FAILED, "the device could not be divided"),
    CODE(CL_KERNEL_ARG_INFO_NOT_AVAILABLE,
         "the program was built without information on its arguments"),
    CODE(CL_INVALID_VALUE, "the driver did not accept one of the values passed"),
    CODE(CL_INVALID_DEVICE_TYPE, "the driver does not know that type of device"),
    CODE(CL_INVALID_PLATFORM, "the platform is not, or no longer, valid"),
    CODE(CL_INVALID_DEVICE, "the device is not, or no longer, valid"),
    CODE(CL_INVALID_CONTEXT, "the context is not valid, or the objects belong to different ones"),
    CODE(CL_INVALID_QUEUE_PROPERTIES, "the device lacks that kind of queue"),
    CODE(CL_INVALID_COMMAND_QUEUE, "the queue is no longer valid; a kernel may have faulted"),
    CODE(CL_INVALID_HOST_PTR, "the host pointer does not go with the buffer's flags"),
    CODE(CL_INVALID_MEM_OBJECT, "a buffer or image is not valid"),
    CODE(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, "the image format is malformed"),
    CODE(CL_INVALID_IMAGE_SIZE, "the device does not support an image of that size"),
    CODE(CL_INVALID_SAMPLER, "a sampler is not valid"),
    CODE(CL_INVALID_BINARY, "the program binary is not for this device and driver"),
    CODE(CL_INVALID_BUILD_OPTIONS, "the compiler did not accept the build options"),
    CODE(CL_INVALID_PROGRAM, "the program is not valid"),
    CODE(CL_INVALID_PROGRAM_EXECUTABLE, "the program has not been built for this device"),
    CODE(CL_INVALID_KERNEL_NAME, "the program has no kernel of that name"),
    CODE(CL_INVALID_KERNEL_DEFINITION, "the kernel differs between the program's devices"),
    CODE(CL_INVALID_KERNEL, "the kernel is not valid"),
    CODE(CL_INVALID_ARG_INDEX, "the kernel has fewer arguments than were passed"),
    CODE(CL_INVALID_ARG_VALUE, "an argument's value does not suit its type"),
    CODE(CL_INVALID_ARG_SIZE, "an argument's size differs from the kernel's declaration"),
    CODE(CL_INVALID_KERNEL_ARGS, "the kernel has more arguments than were passed"),
    CODE(CL_INVALID_WORK_DIMENSION, "the device does not support that many dimensions"),
    CODE(CL_INVALID_WORK_GROUP_SIZE,
         "the local size is too large for the kernel, or does not divide the global size"),
    CODE(CL_INVALID_WORK_ITEM_SIZE, "the local size is over the device's limit in one dimension"),
    CODE(CL_INVALID_GLOBAL_OFFSET, "the offset and the global size together are too large"),
    CODE(CL_INVALID_EVENT_WAIT_LIST, "the list of events to wait for is malformed"),
    CODE(CL_INVALID_EVENT, "an event is not valid"),
    CODE(CL_INVALID_OPERATION, "the device cannot do that, or not in its present state"),
    CODE(CL_INVALID_GL_OBJECT, "an OpenGL object is not valid"),
    CODE(CL_INVALID_BUFFER_SIZE,
         "the buffer is empty, or larger than the device's largest allocation"),
    CODE(CL_INVALID_MIP_LEVEL, "the texture has no such mipmap level"),
    CODE(CL_INVALID_GLOBAL_WORK_SIZE, "the global size is zero or too large"),
    CODE(CL_INVALID_PROPERTY, "the driver does not accept one of the properties passed"),
    CODE(CL_INVALID_IMAGE_DESCRIPTOR, "the image's description is malformed"),
    CODE(CL_INVALID_COMPILER_OPTIONS, "the compiler did not accept its options"),
    CODE(CL_INVALID_LINKER_OPTIONS, "the linker did not accept its options"),
    CODE(CL_INVALID_DEVICE_PARTITION_COUNT, "the device cannot be divided into that many parts"),
    // Newer than the headers' target, but a newer driver may give them.
    {-69, "CL_INVALID_PIPE_SIZE", "the pipe is empty or too large"},
    {-70, "CL_INVALID_DEVICE_QUEUE", "a queue on the device is not valid"},
    {-71, "CL_INVALID_SPEC_ID", "the program has no such specialisation constant"},
    {-72, "CL_MAX_SIZE_RESTRICTION_EXCEEDED",
     "an argument is larger than the kernel declares that it can be"},
    CODE(CL_PLATFORM_NOT_FOUND_KHR, "no OpenCL driver is installed"),
});

#undef CODE

/// Where a code means something narrower for one call.
struct Case {
  std::string_view call;
  cl_int code;
  std::string_view meaning;
};

constexpr auto kCases = std::to_array<Case>({
    {"clCreateProgramWithSource", CL_INVALID_VALUE, "there is no source"},
    {"clCreateProgramWithBinary", CL_INVALID_VALUE, "the binary is empty"},
    {"clCreateProgramWithBinary", CL_INVALID_DEVICE, "the device is not one of the context's"},
    {"clBuildProgram", CL_INVALID_OPERATION,
     "the program is being built, or kernels have been made from it already"},
    {"clBuildProgram", CL_INVALID_DEVICE, "the program was not made for this device"},
    {"clBuildProgram", CL_OUT_OF_RESOURCES,
     "the kernel needs more registers or memory than the device has"},
    {"clBuildProgram", CL_OUT_OF_HOST_MEMORY, "the compiler ran out of memory"},
    {"clCreateKernel", CL_INVALID_VALUE, "no kernel name was given"},
    {"clCreateKernel", CL_OUT_OF_RESOURCES, "the device has no room to load the kernel"},
    {"clSetKernelArg", CL_INVALID_MEM_OBJECT,
     "the kernel wants a buffer there, and was given something else"},
    {"clEnqueueNDRangeKernel", CL_INVALID_KERNEL_ARGS,
     "not all of the kernel's arguments have been set"},
    {"clEnqueueNDRangeKernel", CL_INVALID_CONTEXT,
     "the kernel and the queue belong to different devices"},
    {"clEnqueueNDRangeKernel", CL_OUT_OF_RESOURCES,
     "a work-group of this size needs too many registers or too much local memory, or an earlier "
     "kernel faulted"},
    {"clEnqueueNDRangeKernel", CL_MEM_OBJECT_ALLOCATION_FAILURE,
     "the kernel's buffers do not all fit on the device"},
    {"clEnqueueReadBuffer", CL_INVALID_VALUE, "the range runs past the end of the buffer"},
    {"clEnqueueWriteBuffer", CL_INVALID_VALUE, "the range runs past the end of the buffer"},
});

std::string_view meaningOf(std::string_view call, cl_int code) {
  for (const Case& each : kCases) {
    if (each.call == call && each.code == code) return each.meaning;
  }
  const auto* known = std::ranges::find(kCodes, code, &Code::value);
  return known != kCodes.end() ? known->meaning : "the driver gave a code of its own";
}

std::string describe(std::string_view call, cl_int code, std::string_view log,
                     std::string_view detail) {
  return fmt::format("{} failed with {}: {}{}{}{}", call, codeName(code), meaningOf(call, code),
                     detail.empty() ? "" : fmt::format(" ({})", detail),
                     trimmed(log).empty() ? "" : "\n", trimmed(log));
}

}  // namespace

Failure::Failure(std::string_view call, cl_int code, std::string buildLog, std::string_view detail)
    : DeviceError(describe(call, code, buildLog, detail)),
      code_(code),
      buildLog_(std::move(buildLog)) {}

bool Failure::isLackOfMemory() const {
  return code_ == CL_MEM_OBJECT_ALLOCATION_FAILURE || code_ == CL_OUT_OF_HOST_MEMORY ||
         code_ == CL_INVALID_BUFFER_SIZE;
}

std::string codeName(cl_int code) {
  const auto* known = std::ranges::find(kCodes, code, &Code::value);
  return known != kCodes.end() ? std::string(known->name) : fmt::format("code {}", code);
}

}  // namespace lifescope::opencl
