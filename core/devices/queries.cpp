#include "lifescope/devices/queries.hpp"

#include <fmt/format.h>

#include <cstring>

#include "lifescope/devices/spelling.hpp"
#include "lifescope/engines/opencl/opencl_backend.hpp"
#include "lifescope/life/text.hpp"

namespace lifescope::devices {
namespace {

using Getter =
    std::function<cl_int(cl_uint name, std::size_t size, void* value, std::size_t* sizeOut)>;

template <typename Item>
Numbers numbersIn(std::string_view bytes) {
  std::vector<Item> items(bytes.size() / sizeof(Item));
  if (!items.empty()) std::memcpy(items.data(), bytes.data(), items.size() * sizeof(Item));
  return {items.begin(), items.end()};
}

std::string textIn(std::string_view bytes) {
  return printable(bytes.substr(0, bytes.find('\0')));
}

Texts nameVersionsIn(std::string_view bytes) {
  constexpr std::size_t kItemSize = 4 + 64;
  Texts items;
  for (; bytes.size() >= kItemSize; bytes.remove_prefix(kItemSize)) {
    items.push_back(textIn(bytes.substr(4, 64)) + " " +
                    format::versionText(numbersIn<cl_uint>(bytes).front()));
  }
  return items;
}

Answer decode(Layout layout, std::string_view bytes) {
  if (layout == Layout::Text) return textIn(bytes);
  if (layout == Layout::Sizes) return numbersIn<std::size_t>(bytes);
  if (layout == Layout::Words) return numbersIn<cl_uint>(bytes);
  if (layout == Layout::NameVersions) return nameVersionsIn(bytes);
  if (layout == Layout::Bytes)
    return fmt::format("{:02x}", fmt::join(numbersIn<cl_uchar>(bytes), ""));
  if (bytes.size() != 4 && bytes.size() != 8) return Failed{"an answer of the wrong size"};
  const std::uint64_t number =
      (bytes.size() == 4 ? numbersIn<cl_uint>(bytes) : numbersIn<cl_ulong>(bytes)).front();
  return layout == Layout::Bool ? Answer(number != 0) : Answer(number);
}

Answer ask(const Getter& get, const Property& property) {
  constexpr std::size_t kLongestAnswer = 1 << 20;
  std::size_t size = 0;
  cl_int status = get(property.name, 0, nullptr, &size);
  if (status == CL_SUCCESS && size > kLongestAnswer) return Failed{"an answer of the wrong size"};
  std::string bytes(status == CL_SUCCESS ? size : 0, '\0');
  if (!bytes.empty()) status = get(property.name, size, bytes.data(), nullptr);
  return status == CL_SUCCESS ? decode(property.format->layout, bytes)
                              : Failed{opencl::codeName(status)};
}

/// What a platform or a device has, which decides what it may be asked.
class Abilities {
 public:
  Abilities(const Answers& answers, const std::string& prefix) {
    const auto text = [&](const std::string& symbol) {
      const auto* value =
          answers.contains(symbol) ? std::get_if<std::string>(&answers.at(symbol)) : nullptr;
      return value != nullptr ? *value : "";
    };
    version_ = opencl::versionIn(text(prefix + "VERSION"));
    extensions_ = " " + text(prefix + "EXTENSIONS") + " ";
    const auto images = answers.find("CL_DEVICE_IMAGE_SUPPORT");
    images_ = images != answers.end() && images->second == Answer(true);
  }

  bool meet(const Condition& condition) const {
    if (condition.images && !images_) return false;
    if (condition.extension.empty()) return version_ >= condition.version;
    return (condition.version != 0 && version_ >= condition.version) ||
           extensions_.find(fmt::format(" {} ", condition.extension)) != std::string::npos;
  }

 private:
  int version_ = 10;
  std::string extensions_;
  bool images_ = false;
};

Answers askAll(const Getter& get, std::span<const Property> properties, const std::string& prefix) {
  Answers answers;
  // The first round asks what every driver has, and that tells what else this one does.
  for (int round = 0; round < 2; ++round) {
    const Abilities abilities(answers, prefix);
    for (const Property& property : properties) {
      const Layout layout = property.format->layout;
      if (layout == Layout::ImageFormats || layout == Layout::Handle) continue;
      if (abilities.meet(property.condition) && !answers.contains(property.symbol))
        answers.emplace(property.symbol, ask(get, property));
    }
  }
  return answers;
}

std::string nameOf(cl_uint value, cl_uint first, std::initializer_list<const char*> names) {
  return value >= first && value - first < names.size() ? std::data(names)[value - first]
                                                        : fmt::format("0x{:X}", value);
}

std::string nameOf(const cl::ImageFormat& format) {
  return nameOf(format.image_channel_order, CL_R,
                {"CL_R",    "CL_A",     "CL_RG",    "CL_RA",        "CL_RGB",
                 "CL_RGBA", "CL_BGRA",  "CL_ARGB",  "CL_INTENSITY", "CL_LUMINANCE",
                 "CL_Rx",   "CL_RGx",   "CL_RGBx",  "CL_DEPTH",     "CL_DEPTH_STENCIL",
                 "CL_sRGB", "CL_sRGBx", "CL_sRGBA", "CL_sBGRA",     "CL_ABGR"}) +
         " " +
         nameOf(format.image_channel_data_type, CL_SNORM_INT8,
                {"CL_SNORM_INT8", "CL_SNORM_INT16", "CL_UNORM_INT8", "CL_UNORM_INT16",
                 "CL_UNORM_SHORT_565", "CL_UNORM_SHORT_555", "CL_UNORM_INT_101010",
                 "CL_SIGNED_INT8", "CL_SIGNED_INT16", "CL_SIGNED_INT32", "CL_UNSIGNED_INT8",
                 "CL_UNSIGNED_INT16", "CL_UNSIGNED_INT32", "CL_HALF_FLOAT", "CL_FLOAT",
                 "CL_UNORM_INT24", "CL_UNORM_INT_101010_2"});
}

Answer imageFormats(const opencl::Device& device, cl_mem_object_type type) {
  try {
    std::vector<cl::ImageFormat> formats;
    opencl::checked(
        [&] { device.context().getSupportedImageFormats(CL_MEM_READ_ONLY, type, &formats); });
    Texts names;
    for (const cl::ImageFormat& format : formats) names.push_back(nameOf(format));
    return names;
  } catch (const opencl::Failure& failure) {
    return Failed{opencl::codeName(failure.code())};
  }
}

Answers answersOf(const opencl::Device& device) {
  return askAll(std::bind_front(clGetDeviceInfo, device.handle()()), deviceProperties(),
                "CL_DEVICE_");
}

}  // namespace

PlatformReport describe(const opencl::Platform& platform) {
  PlatformReport report{platform.name, platform.version,
                        askAll(std::bind_front(clGetPlatformInfo, platform.handle),
                               platformProperties(), "CL_PLATFORM_")};
  for (const opencl::Device& device : platform.devices) {
    DeviceReport& described = report.devices.emplace_back();
    described.id = device.id();
    described.name = device.facts().name;
    described.answers = answersOf(device);
    described.largestBoard = opencl::largestBoardOn(device.facts(), {});
  }
  return report;
}

Answers imageFormatsOf(const opencl::Device& device) {
  const Abilities abilities(answersOf(device), "CL_DEVICE_");
  Answers answers;
  for (const Property& property : deviceProperties()) {
    if (property.format->layout == Layout::ImageFormats && abilities.meet(property.condition))
      answers.emplace(property.symbol, imageFormats(device, property.name));
  }
  return answers;
}

Answers handleOf(const opencl::Device& device) {
  return {{"cl_device_id", std::uint64_t{reinterpret_cast<std::uintptr_t>(device.handle()())}}};
}

}  // namespace lifescope::devices
