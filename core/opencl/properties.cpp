#include "lifescope/opencl/properties.hpp"

#include <fmt/format.h>

#include <array>
#include <span>
#include <utility>

#include "lifescope/life/numbers.hpp"
#include "lifescope/life/text.hpp"
#include "lifescope/opencl/error.hpp"

namespace lifescope::opencl {
namespace {

using Value = std::pair<Property::Raw, std::string>;
using Query = Value (*)(const cl::Device&, cl_device_info);

template <typename Result>
Result ask(const cl::Device& device, cl_device_info name) {
  Result result{};
  device.getInfo(name, &result);
  return result;
}

Value text(const cl::Device& device, cl_device_info name) {
  const auto value = ask<std::string>(device, name);
  return {value, std::string(trimmed(value))};
}

Value yesOrNo(const cl::Device& device, cl_device_info name) {
  const bool value = ask<cl_bool>(device, name) != CL_FALSE;
  return {value, value ? "Yes" : "No"};
}

Value sizes(const cl::Device& device, cl_device_info name) {
  const auto values = ask<std::vector<std::size_t>>(device, name);
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const std::size_t value : values) texts.push_back(formatCount(value));
  return {std::vector<std::uint64_t>(values.begin(), values.end()),
          fmt::format("{}", fmt::join(texts, " × "))};
}

template <typename Integer, auto Spell>
Value number(const cl::Device& device, cl_device_info name) {
  const auto value = std::uint64_t{ask<Integer>(device, name)};
  return {value, Spell(value)};
}

std::string hexadecimal(std::uint64_t value) {
  return fmt::format("0x{:04X}", value);
}

std::string megahertz(std::uint64_t value) {
  return formatCount(value) + " MHz";
}

std::string nanoseconds(std::uint64_t value) {
  return formatCount(value) + " ns";
}

/// `names` has a name for each bit, from the lowest.
std::string flags(std::uint64_t bits, std::span<const std::string_view> names) {
  std::vector<std::string_view> set;
  for (std::size_t bit = 0; bit < names.size(); ++bit) {
    if (((bits >> bit) & 1) != 0) set.push_back(names[bit]);
  }
  return set.empty() ? "None" : fmt::format("{}", fmt::join(set, ", "));
}

std::string deviceType(std::uint64_t bits) {
  return flags(bits,
               std::to_array<std::string_view>({"Default", "CPU", "GPU", "Accelerator", "Custom"}));
}

std::string floatingPoint(std::uint64_t bits) {
  return flags(bits, std::to_array<std::string_view>(
                         {"Denormals", "Infinity and NaN", "Round to nearest", "Round to zero",
                          "Round to infinity", "Fused multiply-add", "In software",
                          "Correctly rounded division and square root"}));
}

std::string execution(std::uint64_t bits) {
  return flags(bits, std::to_array<std::string_view>({"OpenCL kernels", "Native kernels"}));
}

std::string cacheType(std::uint64_t type) {
  if (type == CL_NONE) return "None";
  return type == CL_READ_ONLY_CACHE ? "Read-only" : "Read and write";
}

struct Row {
  std::string_view group;
  cl_device_info name;
  std::string_view symbol;
  std::string_view label;
  Query query;
};

#define SYMBOL(name) name, #name
constexpr auto kRows = std::to_array<Row>({
    {"Identity", SYMBOL(CL_DEVICE_NAME), "Name", text},
    {"Identity", SYMBOL(CL_DEVICE_TYPE), "Type", number<cl_device_type, deviceType>},
    {"Identity", SYMBOL(CL_DEVICE_VENDOR), "Vendor", text},
    {"Identity", SYMBOL(CL_DEVICE_VENDOR_ID), "Vendor ID", number<cl_uint, hexadecimal>},
    {"Identity", SYMBOL(CL_DRIVER_VERSION), "Driver version", text},
    {"Identity", SYMBOL(CL_DEVICE_VERSION), "Device version", text},
    {"Identity", SYMBOL(CL_DEVICE_OPENCL_C_VERSION), "OpenCL C version", text},
    {"Identity", SYMBOL(CL_DEVICE_PROFILE), "Profile", text},
    {"Compute", SYMBOL(CL_DEVICE_MAX_COMPUTE_UNITS), "Compute units", number<cl_uint, formatCount>},
    {"Compute", SYMBOL(CL_DEVICE_MAX_CLOCK_FREQUENCY), "Clock", number<cl_uint, megahertz>},
    {"Compute", SYMBOL(CL_DEVICE_PROFILING_TIMER_RESOLUTION), "Timer resolution",
     number<std::size_t, nanoseconds>},
    {"Compute", SYMBOL(CL_DEVICE_EXECUTION_CAPABILITIES), "Runs",
     number<cl_device_exec_capabilities, execution>},
    {"Memory", SYMBOL(CL_DEVICE_GLOBAL_MEM_SIZE), "Global memory", number<cl_ulong, formatBytes>},
    {"Memory", SYMBOL(CL_DEVICE_MAX_MEM_ALLOC_SIZE), "Largest allocation",
     number<cl_ulong, formatBytes>},
    {"Memory", SYMBOL(CL_DEVICE_LOCAL_MEM_SIZE), "Local memory", number<cl_ulong, formatBytes>},
    {"Memory", SYMBOL(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE), "Constant buffer",
     number<cl_ulong, formatBytes>},
    {"Memory", SYMBOL(CL_DEVICE_GLOBAL_MEM_CACHE_TYPE), "Cache type",
     number<cl_device_mem_cache_type, cacheType>},
    {"Memory", SYMBOL(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE), "Cache size",
     number<cl_ulong, formatBytes>},
    {"Memory", SYMBOL(CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE), "Cache line",
     number<cl_uint, formatBytes>},
    {"Work sizes", SYMBOL(CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS), "Dimensions",
     number<cl_uint, formatCount>},
    {"Work sizes", SYMBOL(CL_DEVICE_MAX_WORK_ITEM_SIZES), "Work-item sizes", sizes},
    {"Work sizes", SYMBOL(CL_DEVICE_MAX_WORK_GROUP_SIZE), "Work-group size",
     number<std::size_t, formatCount>},
    {"Features", SYMBOL(CL_DEVICE_SINGLE_FP_CONFIG), "Single precision",
     number<cl_device_fp_config, floatingPoint>},
    {"Features", SYMBOL(CL_DEVICE_DOUBLE_FP_CONFIG), "Double precision",
     number<cl_device_fp_config, floatingPoint>},
    {"Features", SYMBOL(CL_DEVICE_IMAGE_SUPPORT), "Images", yesOrNo},
    {"Features", SYMBOL(CL_DEVICE_EXTENSIONS), "Extensions", text},
});
#undef SYMBOL

}  // namespace

std::vector<Property> propertiesOf(const Device& device) {
  std::vector<Property> properties;
  for (const Row& row : kRows) {
    Value value;
    try {
      value = row.query(device.handle(), row.name);
    } catch (const cl::Error& error) {
      value.second = fmt::format("Unknown ({})", codeName(error.err()));
    }
    properties.push_back({row.group, row.symbol, row.label, value.first, value.second});
  }
  return properties;
}

}  // namespace lifescope::opencl
