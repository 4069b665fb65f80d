#include "core/opencl/device.hpp"

#include <mutex>
#include <utility>

#include "core/system/host.hpp"
#include "core/text/text.hpp"

namespace lifescope::opencl {
namespace {

template <typename Value, typename Object>
Value ask(const Object& object, cl_uint name, Value otherwise = {}) {
  try {
    Value value{};
    object.getInfo(name, &value);
    return value;
  } catch (const cl::Error&) {
    return otherwise;
  }
}

DeviceFacts::Type typeOf(cl_device_type bits) {
  using enum DeviceFacts::Type;
  if ((bits & CL_DEVICE_TYPE_GPU) != 0) return Gpu;
  if ((bits & CL_DEVICE_TYPE_CPU) != 0) return Cpu;
  return (bits & CL_DEVICE_TYPE_ACCELERATOR) != 0 ? Accelerator : Other;
}

DeviceFacts factsOf(const cl::Device& device) {
  constexpr cl_uint kMaxwell = 5;
  constexpr cl_uint kAmpere = 8;
  constexpr cl_ulong kLeastAllocation = 128 << 20;  // that OpenCL 1.2 allows
  const cl::Platform platform(ask<cl_platform_id>(device, CL_DEVICE_PLATFORM));
  const std::string name = printable(ask<std::string>(device, CL_DEVICE_NAME));
  const auto extensions = ask<std::string>(device, CL_DEVICE_EXTENSIONS);
  const auto largest = ask<cl_ulong>(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE, kLeastAllocation);
  const bool takesPtx = extensions.find("cl_nv_compiler_options") != std::string::npos &&
                        !system::variable("LIFESCOPE_NO_PTX");
  const cl_uint capability =
      takesPtx ? ask<cl_uint>(device, CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV) : 0;
  return {.name = name.empty() ? "Unnamed device" : name,
          .platformVersion = platform() != nullptr
                                 ? printable(ask<std::string>(platform, CL_PLATFORM_VERSION))
                                 : "",
          .driverVersion = printable(ask<std::string>(device, CL_DRIVER_VERSION)),
          .version = versionIn(ask<std::string>(device, CL_DEVICE_VERSION)),
          .type = typeOf(ask<cl_device_type>(device, CL_DEVICE_TYPE)),
          .computeUnits = std::max(1U, ask<cl_uint>(device, CL_DEVICE_MAX_COMPUTE_UNITS)),
          .memoryBytes = ask<cl_ulong>(device, CL_DEVICE_GLOBAL_MEM_SIZE, largest),
          .largestBufferBytes = largest,
          .wordsPerVector = ask<cl_uint>(device, CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG, 1),
          .littleEndian = ask<cl_bool>(device, CL_DEVICE_ENDIAN_LITTLE, CL_TRUE) != CL_FALSE,
          .sharesHostMemory = ask<cl_bool>(device, CL_DEVICE_HOST_UNIFIED_MEMORY) != CL_FALSE,
          .hasDoubles = extensions.find("cl_khr_fp64") != std::string::npos,
          .takesInlinePtx = capability >= kMaxwell,
          .copiesInBackground = capability >= kAmpere};
}

}  // namespace

struct Device::Shared {
  // A root device needs no counting, and drivers older than 1.2 have no call to release one.
  ~Shared() { handle() = nullptr; }

  cl::Device handle;
  std::string id;
  DeviceFacts facts;
  std::mutex mutex;  // for the one below
  cl::Context context;
  std::mutex remembering;  // for the one below
  std::map<std::string, cl::Program> programs;
};

Device::Device(cl_device_id handle, std::string id) : shared_(std::make_shared<Shared>()) {
  shared_->handle() = handle;
  shared_->id = std::move(id);
  shared_->facts = factsOf(shared_->handle);
}

const cl::Device& Device::handle() const {
  return shared_->handle;
}

const std::string& Device::id() const {
  return shared_->id;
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

cl::Program Device::remembered(const std::string& key,
                               const std::function<cl::Program()>& build) const {
  constexpr std::size_t kMostPrograms = 64;  // someone trying rule after rule must not fill memory
  std::unique_lock lock(shared_->remembering);
  auto& programs = shared_->programs;
  if (const auto known = programs.find(key); known != programs.end()) return known->second;
  lock.unlock();  // so that a long build holds up no other
  const cl::Program built = build();
  lock.lock();
  if (programs.size() == kMostPrograms) programs.clear();
  return programs[key] = built;
}

bool Device::remembers(const std::string& key) const {
  const std::scoped_lock lock(shared_->remembering);
  return shared_->programs.contains(key);
}

}  // namespace lifescope::opencl
