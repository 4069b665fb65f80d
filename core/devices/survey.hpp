#pragma once

#include <stop_token>

#include "core/devices/report.hpp"
#include "core/drivers/inventory.hpp"

namespace lifescope::devices {

/// The machine's devices with their stored tuning, and nothing tested yet. Throws Interruption.
drivers::Inventory discoverTuned(const std::stop_token& stop = {});

/// The machine's devices, each described and self-tested.
struct Survey {
  Report report;                 ///< Every device.
  drivers::Inventory inventory;  ///< One that failed its self-test is not usable.

  /// Throws Interruption.
  static Survey take(const std::stop_token& stop = {});
  /// Takes in what has been measured or proven since.
  void refresh();
};

}  // namespace lifescope::devices
