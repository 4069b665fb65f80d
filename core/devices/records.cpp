#include "core/devices/records.hpp"

#include <fmt/format.h>

#include "core/devices/measures_json.hpp"
#include "core/formats/json_document.hpp"
#include "core/system/places.hpp"

namespace lifescope::devices {
namespace {

using formats::amountIn;
using formats::Json;

constexpr const char* kFormat = "lifescope-device-record";
constexpr int kRecordVersion = 1;
constexpr std::size_t kLargestRecord = 8192;  // which also bounds how deeply it nests

/// FNV-1a. File names must stay the same in every version, which std::hash does not promise.
std::uint64_t hashOf(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return hash;
}

}  // namespace

Records::Records() : folder_(system::dataFolder() / "devices") {}

std::filesystem::path Records::fileOf(const opencl::DeviceFacts& device) const {
  return folder_ / fmt::format("{:016x}.json", hashOf(device.key()));
}

Record Records::of(const opencl::DeviceFacts& device) const {
  try {
    const Json json = Json::parse(formats::readBytes(fileOf(device), kLargestRecord));
    if (json.at("format") != kFormat || json.at("version") != kRecordVersion ||
        json.at("device") != device.key())
      return {};
    Record record;
    for (const auto& entry : json.at("tuning").items())
      record.tuning[entry.key()] =
          static_cast<int>(amountIn(json.at("tuning"), entry.key(), 0, 1e9));
    record.speed = speedIn(json);
    record.ceilings = ceilingsIn(json);
    return record;
  } catch (const std::exception&) {
    return {};
  }
}

void Records::write(const opencl::DeviceFacts& device, const Record& record) const {
  Json json{{"format", kFormat},
            {"version", kRecordVersion},
            {"device", device.key()},
            {"tuning", record.tuning},
            {"life_speed", jsonOf(record.speed)}};
  if (record.ceilings) json["ceilings"] = jsonOf(record.ceilings);
  std::error_code ignored;  // writing the file gives the cause
  std::filesystem::create_directories(folder_, ignored);
  formats::writeBytes(fileOf(device), json.dump(2) + "\n");
}

void Records::noteSpeed(const opencl::DeviceFacts& device, const LifeSpeed& speed) const {
  Record record = of(device);
  if (record.speed && record.speed->cellsPerSecond >= speed.cellsPerSecond) return;
  record.speed = speed;
  write(device, record);
}

void Records::setTuning(const opencl::DeviceFacts& device, const opencl::Tuning& tuning) const {
  Record record = of(device);
  record.tuning = tuning;
  write(device, record);
}

void Records::setCeilings(const opencl::DeviceFacts& device,
                          const opencl::Ceilings& ceilings) const {
  Record record = of(device);
  record.ceilings = ceilings;
  write(device, record);
}

}  // namespace lifescope::devices
