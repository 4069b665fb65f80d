#pragma once

#include <stop_token>

#include "lifescope/devices/drivers.hpp"
#include "lifescope/devices/report.hpp"

namespace lifescope::devices {

struct Probed {
  Report report;     ///< Its devices are numbered as if no other driver were installed.
  bool safe = true;  ///< False if listing it crashed or hung, so that it must not be loaded.
};

/// Lists one driver's devices and tests each, in a child process. Throws Cancelled, or Error if no
/// child can be started.
Probed probe(const Driver& driver, const std::stop_token& stop = {});

/// The child's side: `lifescope-cli worker probe`.
[[noreturn]] void serveProbes();

/// How long a driver may take to be listed: 10 s, or LIFESCOPE_DRIVER_TIMEOUT.
double driverSeconds();

}  // namespace lifescope::devices
