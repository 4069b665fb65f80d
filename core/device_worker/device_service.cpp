#include "core/device_worker/device_service.hpp"

#include <fmt/format.h>

#include "core/drivers/questions.hpp"
#include "core/system/shared_library.hpp"

namespace lifescope::device_worker {
namespace {

using namespace drivers::questions;

template <typename Item>
std::string bytesOf(std::span<const Item> items) {
  return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

List::Answer list(const opencl::Inventory& inventory, const std::string& library) {
  List::Answer answer{{}, inventory.problems, {}, {}};
  for (const opencl::Platform& platform : inventory.platforms) {
    answer.platforms.push_back({platform.name, platform.version, {}});
    for (const opencl::Device& device : platform.devices)
      answer.platforms.back().devices.push_back(device.facts());
  }
  if (library.empty()) return answer;
  try {
    std::error_code unknown;
    const auto file = std::filesystem::weakly_canonical(system::loadLibrary(library), unknown);
    answer.libraryStamp =
        fmt::format("{} {} {}", file.string(), std::filesystem::file_size(file, unknown),
                    std::filesystem::last_write_time(file, unknown).time_since_epoch().count());
  } catch (const Error& error) {
    answer.whyNotLoadable = error.what();
  }
  return answer;
}

// The C calls are used because the property and its type are not known here.
Query::Answer query(const opencl::Inventory& inventory, const Query& wanted) {
  constexpr std::size_t kLongestAnswer = 1 << 20;
  const opencl::Platform& platform = inventory.platforms.at(wanted.position.platform);
  cl_device_id device =
      wanted.ofDevice ? platform.devices.at(wanted.position.device).handle()() : nullptr;
  if (wanted.property == Query::kHandle) return {bytesOf<cl_device_id>({&device, 1})};
  const auto get = [&](auto... rest) {
    return wanted.ofDevice ? clGetDeviceInfo(device, wanted.property, rest...)
                           : clGetPlatformInfo(platform.handle, wanted.property, rest...);
  };
  std::size_t size = 0;
  cl_int status = get(size, nullptr, &size);
  if (status == CL_SUCCESS && size > kLongestAnswer) return {"", "an answer of the wrong size"};
  std::string bytes(status == CL_SUCCESS ? size : 0, '\0');
  if (!bytes.empty()) status = get(size, bytes.data(), nullptr);
  return {bytes, status == CL_SUCCESS ? "" : opencl::codeName(status)};
}

Query::Answer imageFormats(const opencl::Device& device, cl_mem_object_type type) {
  try {
    std::vector<cl::ImageFormat> formats;
    opencl::checked(
        [&] { device.context().getSupportedImageFormats(CL_MEM_READ_ONLY, type, &formats); });
    return {bytesOf<cl::ImageFormat>(formats)};
  } catch (const opencl::Failure& failure) {
    return {"", opencl::codeName(failure.code())};
  }
}

}  // namespace

const opencl::Inventory& LoadedDriver::inventory() {
  std::call_once(once_, [this] { inventory_ = opencl::Inventory::discover(); });
  return inventory_;
}

DeviceService::DeviceService(worker::Server& server, LoadedDriver& driver) {
  server.on<List>(
      [&driver](const List& wanted) { return list(driver.inventory(), wanted.library); });
  server.on<Query>([&driver](const Query& wanted) { return query(driver.inventory(), wanted); });
  server.on<Open>([this, &server, &driver](const Open& wanted) {
    device_ = driver.inventory().at(wanted.position, wanted.key);
    device().context();
    // For as long as the parent takes over a frame, after which it asks again.
    if (device().facts().isGpu()) server.stayAwakeFor(std::chrono::milliseconds(1));
  });
  server.on<ImageFormats>(
      [this](const ImageFormats& wanted) { return imageFormats(device(), wanted.imageType); });
}

const opencl::Device& DeviceService::device() const {
  if (!device_) throw Error("no device has been opened");
  return *device_;
}

}  // namespace lifescope::device_worker
