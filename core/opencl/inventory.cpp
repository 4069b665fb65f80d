#include "lifescope/opencl/inventory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "lifescope/life/text.hpp"
#include "lifescope/opencl/error.hpp"

namespace lifescope::opencl {
namespace {

constexpr std::string_view kRemedy =
    "Install your graphics card's OpenCL driver, or PoCL to run OpenCL on the processor (on Debian "
    "and Ubuntu: sudo apt install pocl-opencl-icd).";

// The C calls are used for the two lists because clhpp mishandles an empty one.

std::vector<cl_platform_id> platformHandles() {
  cl_uint count = 0;
  cl_int status = clGetPlatformIDs(0, nullptr, &count);
  std::vector<cl_platform_id> handles(status == CL_SUCCESS ? count : 0);
  if (!handles.empty()) status = clGetPlatformIDs(count, handles.data(), nullptr);
  if (status != CL_SUCCESS && status != CL_PLATFORM_NOT_FOUND_KHR) {
    throw Failure("clGetPlatformIDs", status);
  }
  return handles;
}

std::vector<cl_device_id> deviceHandles(cl_platform_id platform) {
  cl_uint count = 0;
  cl_int status = clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, nullptr, &count);
  std::vector<cl_device_id> handles(status == CL_SUCCESS ? count : 0);
  if (!handles.empty()) {
    status = clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, count, handles.data(), nullptr);
  }
  if (status != CL_SUCCESS && status != CL_DEVICE_NOT_FOUND)
    throw Failure("clGetDeviceIDs", status);
  return handles;
}

void noteFailure(Inventory& inventory, std::string_view subject, const std::function<void()>& ask) {
  try {
    checked(ask);
  } catch (const Failure& failure) {
    inventory.problems.push_back(fmt::format("{}: {}.", subject, failure.what()));
  }
}

void addPlatform(Inventory& inventory, cl_platform_id handle) {
  const std::size_t number = inventory.platforms.size();
  Platform& platform = inventory.platforms.emplace_back();
  std::vector<cl_device_id> devices;
  noteFailure(inventory, fmt::format("Platform {}", number), [&] {
    platform.name = trimmed(cl::Platform(handle).getInfo<CL_PLATFORM_NAME>());
    platform.version = trimmed(cl::Platform(handle).getInfo<CL_PLATFORM_VERSION>());
    devices = deviceHandles(handle);
  });
  for (std::size_t index = 0; index < devices.size(); ++index) {
    const std::string id = fmt::format("{}:{}", number, index);
    noteFailure(inventory, "Device " + id, [&] {
      platform.devices.emplace_back(cl::Device(devices[index], true), id,
                                    inventory.ranked().size());
    });
  }
}

bool matches(const Device& device, const std::string& wanted) {
  if (wanted == "gpu" || wanted == "cpu") return lowercased(device.facts().typeName()) == wanted;
  return device.id() == wanted || lowercased(device.facts().name).find(wanted) != std::string::npos;
}

}  // namespace

Inventory Inventory::discover() {
  Inventory inventory;
  noteFailure(inventory, "OpenCL", [&] {
    for (cl_platform_id handle : platformHandles()) addPlatform(inventory, handle);
  });
  if (inventory.ranked().empty()) {
    inventory.problems.push_back(fmt::format("{} {}",
                                             inventory.platforms.empty()
                                                 ? "No OpenCL driver is installed."
                                                 : "No OpenCL driver offers a device.",
                                             kRemedy));
  }
  return inventory;
}

std::vector<Device> Inventory::ranked() const {
  std::vector<Device> devices;
  for (const Platform& platform : platforms) {
    devices.insert(devices.end(), platform.devices.begin(), platform.devices.end());
  }
  // Compute units differ in size between makers, so a GPU with memory of its own comes first.
  std::ranges::stable_sort(devices, std::greater(), [](const Device& device) {
    const DeviceFacts& facts = device.facts();
    return std::tuple(facts.isGpu(), !facts.sharesHostMemory, facts.computeUnits);
  });
  return devices;
}

Device Inventory::find(std::string_view wanted) const {
  const std::vector<Device> devices = ranked();
  if (devices.empty()) throw Error(fmt::format("{}", fmt::join(problems, " ")));
  std::vector<std::string> names;
  for (const Device& device : devices) {
    if (matches(device, lowercased(trimmed(wanted)))) return device;
    names.push_back(
        fmt::format("{} {} ({})", device.id(), device.facts().name, device.facts().typeName()));
  }
  throw Error(fmt::format("no OpenCL device matches {}; this machine has {}", quotedExcerpt(wanted),
                          fmt::join(names, ", ")));
}

}  // namespace lifescope::opencl
