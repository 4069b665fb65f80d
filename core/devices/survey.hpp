#pragma once

#include <map>
#include <stop_token>

#include "lifescope/devices/drivers.hpp"
#include "lifescope/devices/report.hpp"
#include "lifescope/opencl/inventory.hpp"

namespace lifescope::devices {

/// How a child process finds a device.
struct Address {
  Driver driver;
  std::string id;  ///< With that driver alone.
};

/// The machine's devices, found without trusting its drivers.
struct Survey {
  Report report;                ///< Every device.
  opencl::Inventory inventory;  ///< Those that may be used, with their stored tuning.
  /// The problems that the user should hear of unasked: faults, or all if no device works.
  std::vector<std::string> alarms;
  std::map<std::string, Address> addresses;  ///< By id.

  /// Tries each driver in a child process, and then loads only the sound ones into this one. The
  /// loader reads its drivers once, so this must come before any other use of OpenCL. Throws
  /// Cancelled.
  static Survey take(const std::stop_token& stop = {});

  /// Takes in what has been measured or tuned since.
  void applyRecords();
};

}  // namespace lifescope::devices
