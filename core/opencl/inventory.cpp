#include "core/opencl/inventory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <optional>

#include "core/opencl/error.hpp"
#include "core/text/text.hpp"

namespace lifescope::opencl {
namespace {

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

std::vector<cl_device_id> deviceHandles(cl_platform_id platform, cl_device_type type) {
  cl_uint count = 0;
  cl_int status = clGetDeviceIDs(platform, type, 0, nullptr, &count);
  std::vector<cl_device_id> handles(status == CL_SUCCESS ? count : 0);
  if (!handles.empty()) {
    status = clGetDeviceIDs(platform, type, count, handles.data(), nullptr);
  }
  if (status != CL_SUCCESS && status != CL_DEVICE_NOT_FOUND && status != CL_INVALID_DEVICE_TYPE)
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
  platform.handle = handle;
  platform.name = "Unnamed platform";
  noteFailure(inventory, "A platform's name",
              [&] { platform.name = printable(cl::Platform(handle).getInfo<CL_PLATFORM_NAME>()); });
  noteFailure(inventory, platform.name, [&] {
    platform.version = printable(cl::Platform(handle).getInfo<CL_PLATFORM_VERSION>());
  });
  noteFailure(inventory, platform.name, [&] {
    devices = deviceHandles(handle, CL_DEVICE_TYPE_ALL);
    if (versionIn(platform.version) < 12) return;
    // "All" leaves out custom devices, though not in every driver.
    for (cl_device_id custom : deviceHandles(handle, CL_DEVICE_TYPE_CUSTOM)) {
      if (std::ranges::count(devices, custom) == 0) devices.push_back(custom);
    }
  });
  for (std::size_t index = 0; index < devices.size(); ++index)
    platform.devices.emplace_back(devices[index], Position{number, index}.text());
}

}  // namespace

Inventory Inventory::discover() {
  Inventory inventory;
  noteFailure(inventory, "OpenCL", [&] {
    for (cl_platform_id handle : platformHandles()) addPlatform(inventory, handle);
  });
  return inventory;
}

Device Inventory::at(Position position, const std::string& key) const {
  const std::vector<Device> none;
  const auto& devices =
      position.platform < platforms.size() ? platforms[position.platform].devices : none;
  if (position.device >= devices.size() || devices[position.device].facts().key() != key)
    throw DeviceError("its driver no longer lists it");
  return devices[position.device];
}

Device Inventory::find(std::string_view wanted) const {
  std::optional<Device> best;
  for (const Platform& platform : platforms) {
    for (const Device& device : platform.devices) {
      if ((device.facts().answersTo(wanted) || device.id() == trimmed(wanted)) &&
          (!best || device.facts().rank() > best->facts().rank()))
        best = device;
    }
  }
  if (best) return *best;
  throw Error(fmt::format("{}; `lifescope-cli devices` says what this machine has",
                          wanted.empty() ? "there is no OpenCL device"
                                         : "no OpenCL device matches " + quotedExcerpt(wanted)));
}

}  // namespace lifescope::opencl
