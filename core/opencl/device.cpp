#include "lifescope/opencl/device.hpp"

#include <map>
#include <mutex>
#include <utility>

#include "lifescope/life/text.hpp"
#include "lifescope/opencl/error.hpp"

namespace lifescope::opencl {
namespace {

bool takesInlinePtx(const cl::Device& device) {
  constexpr cl_uint kMaxwell = 5;
  return device.getInfo<CL_DEVICE_EXTENSIONS>().find("cl_nv_compiler_options") !=
             std::string::npos &&
         device.getInfo<CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV>() >= kMaxwell;
}

DeviceFacts factsOf(const cl::Device& device) {
  return {.name = std::string(trimmed(device.getInfo<CL_DEVICE_NAME>())),
          .type = device.getInfo<CL_DEVICE_TYPE>(),
          .computeUnits = std::max(1U, device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>()),
          .memoryBytes = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(),
          .largestBufferBytes = device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(),
          .wordsPerVector = device.getInfo<CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG>(),
          .littleEndian = device.getInfo<CL_DEVICE_ENDIAN_LITTLE>() == CL_TRUE,
          .sharesHostMemory = device.getInfo<CL_DEVICE_HOST_UNIFIED_MEMORY>() == CL_TRUE,
          .takesInlinePtx = takesInlinePtx(device)};
}

}  // namespace

std::string DeviceFacts::typeName() const {
  if (isGpu()) return "GPU";
  if ((type & CL_DEVICE_TYPE_CPU) != 0) return "CPU";
  return (type & CL_DEVICE_TYPE_ACCELERATOR) != 0 ? "Accelerator" : "Other";
}

struct Device::Shared {
  cl::Device handle;
  std::string id;
  std::size_t ordinal = 0;
  DeviceFacts facts;
  std::mutex mutex;  // for the two below
  cl::Context context;
  std::map<std::pair<std::string, std::string>, cl::Program> programs;
};

Device::Device(const cl::Device& handle, std::string id, std::size_t ordinal)
    : shared_(std::make_shared<Shared>()) {
  shared_->handle = handle;
  shared_->id = std::move(id);
  shared_->ordinal = ordinal;
  shared_->facts = checked([&] { return factsOf(handle); });
}

const cl::Device& Device::handle() const {
  return shared_->handle;
}

const std::string& Device::id() const {
  return shared_->id;
}

std::size_t Device::ordinal() const {
  return shared_->ordinal;
}

const DeviceFacts& Device::facts() const {
  return shared_->facts;
}

cl::Context Device::context() const {
  const std::scoped_lock lock(shared_->mutex);
  if (shared_->context() == nullptr) {
    shared_->context = checked([&] { return cl::Context(shared_->handle); });
  }
  return shared_->context;
}

cl::Program Device::program(const std::string& source, const std::string& options) const {
  constexpr std::size_t kMostPrograms = 64;  // someone trying rule after rule must not fill memory
  const cl::Context owner = context();
  const std::scoped_lock lock(shared_->mutex);
  auto& programs = shared_->programs;
  if (const auto known = programs.find({source, options}); known != programs.end()) {
    return known->second;
  }
  if (programs.size() == kMostPrograms) programs.clear();
  return programs[{source, options}] = checked([&] {
           cl::Program program(owner, source);
           program.build(shared_->handle, options.c_str());
           return program;
         });
}

}  // namespace lifescope::opencl
