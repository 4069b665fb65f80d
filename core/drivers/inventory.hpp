#pragma once

#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/drivers/device.hpp"

namespace lifescope::drivers {

struct Platform {
  std::string name;
  std::string version;
  std::vector<Device> devices{};  ///< Usable or not.
  std::shared_ptr<DriverWorker> worker{};
  std::size_t position = 0;  ///< With its driver alone.
};

/// The OpenCL platforms and devices of this machine, found without trusting its drivers.
struct Inventory {
  std::vector<Platform> platforms{};
  /// The devices that may be used, the one likely to be fastest first.
  std::vector<Device> usable{};
  /// What went wrong, in whole sentences, with the remedy where there is one.
  std::vector<std::string> problems{};
  /// Those that the user should hear of unasked: faults, or all if no device works.
  std::vector<std::string> alarms{};

  /// Lists each driver in its worker, which stays for later work. Throws Interruption.
  static Inventory discover(const std::stop_token& stop = {});

  /// Takes the device out of use. `reason` goes after "because".
  void refuse(const Device& device, const std::string& reason);

  /// Those that "PLATFORM:DEVICE", "gpu", "cpu" or part of a name stands for; all if `wanted` is
  /// empty. Throws Error, listing the devices, if there is none.
  std::vector<Device> matching(std::string_view wanted) const;
  /// The best of those.
  Device find(std::string_view wanted) const { return matching(wanted).front(); }
};

/// How long a driver may be silent: 10 s, or LIFESCOPE_DRIVER_TIMEOUT.
double driverSeconds();

}  // namespace lifescope::drivers
