#pragma once

#include <filesystem>

#include "core/devices/report.hpp"
#include "core/opencl/facts.hpp"

namespace lifescope::devices {

/// What has been learned about one device under one driver.
struct Record {
  std::optional<LifeSpeed> speed;
  opencl::Tuning tuning;
  std::optional<opencl::Ceilings> ceilings{};

  friend bool operator==(const Record&, const Record&) = default;
};

/// A file for each device and driver, so that programs running at once do not spoil each other's.
class Records {
 public:
  /// In the user's data folder.
  Records();
  explicit Records(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// One that is missing, damaged or of a later version reads as empty.
  Record of(const opencl::DeviceFacts& device) const;
  /// These throw Error if it cannot be written. The first keeps the best speed so far.
  void noteSpeed(const opencl::DeviceFacts& device, const LifeSpeed& speed) const;
  void setCeilings(const opencl::DeviceFacts& device, const opencl::Ceilings& ceilings) const;
  void setTuning(const opencl::DeviceFacts& device, const opencl::Tuning& tuning) const;

  std::filesystem::path fileOf(const opencl::DeviceFacts& device) const;

 private:
  void write(const opencl::DeviceFacts& device, const Record& record) const;

  std::filesystem::path folder_;
};

}  // namespace lifescope::devices
